"""Colours, and the names that CSS and the Flat UI palette give to some."""

from collections.abc import Iterable
from typing import NamedTuple

from planeur._api import say


class InvalidColorSpec(ValueError):
    """A colour is not three numbers."""


def packed(color: Iterable[float]) -> bytes:
    try:
        red, green, blue = (round(min(255, max(0, part))) for part in color)
    except (TypeError, ValueError):
        raise InvalidColorSpec(say("py-color", value=repr(color))) from None
    return bytes((red, green, blue))


class NamedColor(NamedTuple):
    red: int
    green: int
    blue: int


class Palette(dict[str, NamedColor]):
    """Colours by their names, as keys or as attributes."""

    def __init__(self, table: str) -> None:
        entries = (entry.split("=") for entry in table.split())
        super().__init__({name: NamedColor(*bytes.fromhex(code)) for name, code in entries})
        vars(self).update(self)


colors = Palette("""
    AliceBlue=f0f8ff AntiqueWhite=faebd7 Aqua=00ffff Aquamarine=7fffd4 Azure=f0ffff Beige=f5f5dc
    Bisque=ffe4c4 Black=000000 BlanchedAlmond=ffebcd Blue=0000ff BlueViolet=8a2be2 Brown=a52a2a
    BurlyWood=deb887 CadetBlue=5f9ea0 Chartreuse=7fff00 Chocolate=d2691e Coral=ff7f50 CornflowerBlue=6495ed
    Cornsilk=fff8dc Crimson=dc143c Cyan=00ffff DarkBlue=00008b DarkCyan=008b8b DarkGoldenrod=b8860b
    DarkGray=a9a9a9 DarkGreen=006400 DarkGrey=a9a9a9 DarkKhaki=bdb76b DarkMagenta=8b008b
    DarkOliveGreen=556b2f DarkOrange=ff8c00 DarkOrchid=9932cc DarkRed=8b0000 DarkSalmon=e9967a
    DarkSeaGreen=8fbc8f DarkSlateBlue=483d8b DarkSlateGray=2f4f4f DarkSlateGrey=2f4f4f DarkTurquoise=00ced1
    DarkViolet=9400d3 DeepPink=ff1493 DeepSkyBlue=00bfff DimGray=696969 DimGrey=696969 DodgerBlue=1e90ff
    FireBrick=b22222 FloralWhite=fffaf0 ForestGreen=228b22 Fuchsia=ff00ff Gainsboro=dcdcdc GhostWhite=f8f8ff
    Gold=ffd700 Goldenrod=daa520 Gray=808080 Green=008000 GreenYellow=adff2f Grey=808080 Honeydew=f0fff0
    HotPink=ff69b4 IndianRed=cd5c5c Indigo=4b0082 Ivory=fffff0 Khaki=f0e68c Lavender=e6e6fa
    LavenderBlush=fff0f5 LawnGreen=7cfc00 LemonChiffon=fffacd LightBlue=add8e6 LightCoral=f08080
    LightCyan=e0ffff LightGoldenrodYellow=fafad2 LightGray=d3d3d3 LightGreen=90ee90 LightGrey=d3d3d3
    LightPink=ffb6c1 LightSalmon=ffa07a LightSeaGreen=20b2aa LightSkyBlue=87cefa LightSlateGray=778899
    LightSlateGrey=778899 LightSteelBlue=b0c4de LightYellow=ffffe0 Lime=00ff00 LimeGreen=32cd32 Linen=faf0e6
    Magenta=ff00ff Maroon=800000 MediumAquamarine=66cdaa MediumBlue=0000cd MediumOrchid=ba55d3
    MediumPurple=9370db MediumSeaGreen=3cb371 MediumSlateBlue=7b68ee MediumSpringGreen=00fa9a
    MediumTurquoise=48d1cc MediumVioletRed=c71585 MidnightBlue=191970 MintCream=f5fffa MistyRose=ffe4e1
    Moccasin=ffe4b5 NavajoWhite=ffdead Navy=000080 OldLace=fdf5e6 Olive=808000 OliveDrab=6b8e23
    Orange=ffa500 OrangeRed=ff4500 Orchid=da70d6 PaleGoldenrod=eee8aa PaleGreen=98fb98 PaleTurquoise=afeeee
    PaleVioletRed=db7093 PapayaWhip=ffefd5 PeachPuff=ffdab9 Peru=cd853f Pink=ffc0cb Plum=dda0dd
    PowderBlue=b0e0e6 Purple=800080 Red=ff0000 RosyBrown=bc8f8f RoyalBlue=4169e1 SaddleBrown=8b4513
    Salmon=fa8072 SandyBrown=f4a460 SeaGreen=2e8b57 Seashell=fff5ee Sienna=a0522d Silver=c0c0c0
    SkyBlue=87ceeb SlateBlue=6a5acd SlateGray=708090 SlateGrey=708090 Snow=fffafa SpringGreen=00ff7f
    SteelBlue=4682b4 Tan=d2b48c Teal=008080 Thistle=d8bfd8 Tomato=ff6347 Turquoise=40e0d0 Violet=ee82ee
    Wheat=f5deb3 White=ffffff WhiteSmoke=f5f5f5 Yellow=ffff00 YellowGreen=9acd32
""")

fui_colors = Palette("""
    Turquoise=1abc9c GreenSea=16a085 Emerald=2ecc71 Nephritis=27ae60 PeterRiver=3498db BelizeHole=2980b9
    Amethyst=9b59b6 Wisteria=8e44ad WetAsphalt=34495e MidnightBlue=2c3e50 SunFlower=f1c40f Orange=f39c12
    Carrot=e67e22 Pumpkin=d35400 Alizarin=e74c3c Pomegranate=c0392b Clouds=ecf0f1 Silver=bdc3c7
    Concrete=95a5a6 Asbestos=7f8c8d
""")

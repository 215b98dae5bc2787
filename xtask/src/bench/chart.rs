//! The chart of the race: one bar a workload, on a logarithmic scale, from where the peer stands.

pub struct Bar<'a> {
    pub name: &'a str,
    pub group: &'a str,
    pub ratio: f64,
}

const ROW: usize = 18;
const COLOURS: [&str; 5] = ["#0072b2", "#009e73", "#d55e00", "#cc79a7", "#7f7f7f"];

pub fn draw(bars: &[Bar]) -> String {
    let x = |ratio: f64| 290.0 + 48.0 * ratio.log2();
    let mut shapes = Vec::new();
    let bottom = 46 + ROW * bars.len();
    for tick in [0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0] {
        let x = x(tick);
        let colour = if tick == 1.0 { "#222" } else { "#ddd" };
        shapes.push(format!(r#"<path d="M{x:.0} 42V{bottom}" stroke="{colour}"/>"#));
        shapes.push(format!(r#"<text x="{x:.0}" y="38" text-anchor="middle">{tick}</text>"#));
    }
    let mut y = 46;
    for (group, colour) in bars.chunk_by(|a, b| a.group == b.group).zip(COLOURS.iter().cycle()) {
        shapes.push(format!(
            r#"<text x="10" y="{}" fill="{colour}" font-weight="bold">{}</text>"#,
            y + 11,
            group[0].group
        ));
        for Bar { name, ratio, .. } in group {
            let from = x(ratio.min(1.0));
            let to = x(ratio.max(1.0));
            let line = y + 11;
            shapes.push(format!(r#"<text x="225" y="{line}" text-anchor="end">{name}</text>"#));
            shapes.push(format!(
                r#"<path d="M{from:.0} {y}H{to:.0}v13H{from:.0}z" fill="{colour}"/>"#
            ));
            shapes.push(format!(r#"<text x="{:.0}" y="{line}">{ratio:.1}</text>"#, to + 4.0));
            y += ROW;
        }
    }
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="760" height="{}" font-family="sans-serif" font-size="12" fill="#222">
<rect width="100%" height="100%" fill="#fff"/>
<text x="380" y="18" text-anchor="middle" font-size="14">How many times as fast as the fastest peer, on one thread</text>
{}
</svg>
"##,
        bottom + 8,
        shapes.join("\n")
    )
}

# @generated from crates/planeur-api by `UPDATE_TYPES=1 cargo test -p planeur-api --lib`.

# Each overload has a name of its own, so none can overlap.
# mypy: disable-error-code=performance-limit

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol, TypeAlias, TypedDict, TypeVar, overload

from typing_extensions import NotRequired

from planeur._native import Handle

_Reply = TypeVar("_Reply", covariant=True)

class Advance(TypedDict):
    generations: Numeral
    threads: float
    engine: str

class AdvanceRows(TypedDict):
    rows: FromRows
    advance: Advance

Area: TypeAlias = Sequence[Numeral]

class Attempt(TypedDict):
    text: NotRequired[str | None]
    drawings: Sequence[Sequence[Sequence[float]]]

Axis: TypeAlias = Literal["x"] | Literal["y"] | Literal["diagonal"]

class Blocks(TypedDict):
    columns: float
    size: float
    gap: float

Cell: TypeAlias = Sequence[Numeral]

class DivergePlan(TypedDict):
    generations: int
    step: NotRequired[int | None]
    flips: Sequence[Cell]
    limit: int

class EnsemblePlan(TypedDict):
    plan: MeasurePlan
    soups: Sequence[RandomSoup]
    readings: Sequence[Reading]
    runs: int

class FilmPlan(TypedDict):
    speed: Numeral
    frames: int

class Frames(TypedDict):
    plan: MeasurePlan
    window: NotRequired[Area | None]

class FromRows(TypedDict):
    width: float
    height: float
    reading: Reading

class InventRequest(TypedDict):
    plan: InventionPlan
    has_template: bool
    has_checkpoint: bool
    reading: Reading
    threads: float

class InventionPlan(TypedDict):
    size: NotRequired[Sequence[float] | None]
    width: NotRequired[float | None]
    period: float
    displacement: Sequence[float]
    symmetry: str
    max_cells: NotRequired[int | None]
    count: int
    limit: NotRequired[int | None]

class Measure(TypedDict):
    plan: MeasurePlan
    engine: str

class MeasurePlan(TypedDict):
    generations: int
    every: int
    flips: Sequence[Cell]

class Named(TypedDict):
    name: str
    reading: Reading

class NewLabel(TypedDict):
    at: Cell
    text: str

class NumberedGrid(TypedDict):
    rows: Sequence[Sequence[float]]
    expected: NotRequired[Sequence[Sequence[float]] | None]
    axes: Sequence[str]

Numeral: TypeAlias = str

class OrganismQuery(TypedDict):
    cells: float
    rule: NotRequired[str | None]

class PatternSearch(TypedDict):
    first: int
    rule: NotRequired[str | None]
    threads: float

class Phrase(TypedDict):
    id: str
    texts: Mapping[str, str]
    numbers: Mapping[str, Numeral]

class Plot(TypedDict):
    sheet: Sheet
    quantity: NotRequired[str | None]
    title: NotRequired[str | None]
    log: bool

class RandomSoup(TypedDict):
    width: float
    height: float
    density: Numeral
    seed: int
    symmetry: str
    id: NotRequired[str | None]

class ReadSoup(TypedDict):
    soup: RandomSoup
    reading: Reading

class Reading(TypedDict):
    rule: NotRequired[str | None]
    grid: NotRequired[str | None]
    alive: NotRequired[str | None]
    pixels: NotRequired[float | None]
    no_script: NotRequired[bool]

class Render(TypedDict):
    format: NotRequired[str | None]
    file: NotRequired[str | None]
    strip: bool
    plot: bool
    generations: NotRequired[Numeral | None]
    skip: NotRequired[Numeral | None]
    step: NotRequired[Numeral | None]
    speed: NotRequired[Numeral | None]
    why: bool
    why_at: NotRequired[Cell | None]
    ages: bool
    legend: bool
    title: NotRequired[str | None]
    counter: bool
    window: NotRequired[Area | None]
    cell: NotRequired[str | None]
    size: NotRequired[Sequence[float] | None]
    lines: NotRequired[bool | None]
    theme: NotRequired[str | None]

class RewindPlan(TypedDict):
    generations: int
    margin: NotRequired[int | None]
    limit: NotRequired[int | None]

class RewindRequest(TypedDict):
    plan: RewindPlan
    threads: float

class SearchPlan(TypedDict):
    seed: int
    prefix: NotRequired[str | None]
    symmetry: str

class SearchRequest(TypedDict):
    plan: SearchPlan
    first: int
    end: int
    rule: NotRequired[str | None]
    threads: float

SetOperation: TypeAlias = Literal["union"] | Literal["intersection"] | Literal["difference"] | Literal["symmetric_difference"]

class Share(TypedDict):
    ensemble: EnsemblePlan
    first: int
    end: int
    threads: float
    engine: str

class Sheet(TypedDict):
    format: NotRequired[str | None]
    file: NotRequired[str | None]
    size: NotRequired[Sequence[float] | None]
    theme: NotRequired[str | None]

class SweepPlan(TypedDict):
    neighbours: bool
    totalistic: bool
    sample: NotRequired[int | None]

class SweepRequest(TypedDict):
    search: SearchRequest
    plan: SweepPlan
    rules: NotRequired[Sequence[str] | None]
    between: NotRequired[Sequence[str] | None]

class Totals(TypedDict):
    ensemble: EnsemblePlan
    sums: Sequence[Numeral]

class Trial(TypedDict):
    attempt: Attempt
    switches: Mapping[str, bool]

class Ask(Protocol[_Reply]):
    @overload
    def __call__(self, name: Literal["read"], argument: Reading, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["named"], argument: Named, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["soup"], argument: ReadSoup, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["lettering"], argument: Reading, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["from_rows"], argument: FromRows, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["from_cells"], argument: Reading, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["setting"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["extent"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["describe"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["text"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["same_cells"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["rows"], argument: Area, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["array_window"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["cells"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["next_cells"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["identify"], argument: int, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["render"], argument: Render, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["film_illustrator"], argument: Render, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["text_picture"], argument: float, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["advance"], argument: Advance, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["move"], argument: Cell, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["turn"], argument: int, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["flip"], argument: Axis, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["crop"], argument: Area, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["combine"], argument: SetOperation, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["earlier_phase"], argument: Numeral, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["adopt"], argument: Reading, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["adopt_cells"], argument: Reading, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["canonical"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["annotations"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["with_label"], argument: NewLabel, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["with_arrow"], argument: Sequence[Cell], *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["without_annotations"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["find"], argument: bool, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["replace"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["objects"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["period_map"], argument: Sheet, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["rewind"], argument: RewindRequest, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["invent"], argument: InventRequest, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["build_circuit"], argument: str, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["set_circuit"], argument: Mapping[str, bool], *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["circuit_lamps"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["circuit_table"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["course_challenges"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["find_challenge"], argument: str, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["read_challenges"], argument: str | None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["challenge_statement"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["on_board"], argument: Sequence[Sequence[float]], *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["answer_cells"], argument: Trial, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["judge_answer"], argument: Attempt, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["measure"], argument: Measure, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["ensemble_sums"], argument: Share, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["ensemble_table"], argument: Totals, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["measures_csv"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["describe_measures"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["plot_measures"], argument: Plot, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["frames"], argument: Frames, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["diverge"], argument: DivergePlan, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["draw_divergence"], argument: Sheet, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["advance_rows"], argument: AdvanceRows, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["stepper"], argument: int, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["step_rows"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["organisms"], argument: OrganismQuery, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["search"], argument: SearchRequest, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["search_patterns"], argument: PatternSearch, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["read_haul"], argument: str, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["join_hauls"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["haul_soup"], argument: int, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["haul_text"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["haul_report"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["describe_haul"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["draw_haul"], argument: Sheet, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["sweep"], argument: SweepRequest, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["sweep_csv"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["describe_sweep"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["draw_sweep"], argument: Sheet, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["draw_blocks"], argument: Blocks, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["draw_numbered"], argument: NumberedGrid, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["start_film"], argument: FilmPlan, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["add_frame"], argument: Blocks, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["finish_film"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["say"], argument: Phrase, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["decode"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["csv"], argument: Sequence[Sequence[str]], *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["gallery"], argument: None = None, *handles: Handle, data: bytes = ...) -> _Reply: ...
    @overload
    def __call__(self, name: Literal["integer"], argument: Numeral, *handles: Handle, data: bytes = ...) -> _Reply: ...

// The figures of each grid. A thread counts down its word, and adds to the grid's tally once.
// `source` has the cells, and `result` those of the pass before.

const ACROSS = 32u;

// The cells of a word that are not dead.
fn occupied(word: u32) -> u32 {
    var cells = 0u;
    for (var plane = 0u; plane < PLANES; plane++) {
        cells |= source[word + plane * band.stride];
    }
    return cells;
}

fn scramble(value: u32) -> u32 {
    let mixed = (value ^ (value >> 16u)) * 0x9e3779b1u;
    return (mixed ^ (mixed >> 15u)) * 0x85ebca77u;
}

fn count_cells(task: Task) {
    var population = 0u;
    var checksum = 0u;
    var columns = 0u;
    var inverted_top = 0u;
    var bottom = 0u;
    for (var y = task.top; y < task.end; y++) {
        let word = row_at(task.grid, y) + task.column;
        let cells = occupied(word);
        let in_grid = u32(y) + band.top;
        if cells != 0u {
            population += countOneBits(cells);
            columns |= cells;
            inverted_top = max(inverted_top, ~in_grid);
            bottom = in_grid;
            var hash = scramble(in_grid * band.stride + task.column);
            for (var plane = 0u; plane < PLANES; plane++) {
                hash = scramble(hash ^ source[word + plane * band.stride]);
            }
            checksum += hash;
        }
    }
    if population > 0u {
        let tally = &tallies[task.grid];
        atomicAdd(&(*tally).population, population);
        atomicAdd(&(*tally).checksum, checksum);
        atomicMax(&(*tally).inverted_left, ~(32u * task.column + firstTrailingBit(columns)));
        atomicMax(&(*tally).inverted_top, inverted_top);
        atomicMax(&(*tally).right, 32u * task.column + firstLeadingBit(columns));
        atomicMax(&(*tally).bottom, bottom);
    }
}

fn count_changes(task: Task) {
    var births = 0u;
    var deaths = 0u;
    for (var y = task.top; y < task.end; y++) {
        let word = row_at(task.grid, y) + task.column;
        let now = occupied(word);
        var before = 0u;
        for (var plane = 0u; plane < PLANES; plane++) {
            before |= result[word + plane * band.stride];
        }
        births += countOneBits(now & ~before);
        deaths += countOneBits(before & ~now);
    }
    atomicAdd(&tallies[task.grid].births, births);
    atomicAdd(&tallies[task.grid].deaths, deaths);
}

// How far apart two places are along a side. On a torus that is by the shortest way.
fn gap(a: u32, b: u32, side: u32) -> u32 {
    let direct = max(a, b) - min(a, b);
    return select(direct, min(direct, side - direct), IS_TORUS);
}

// The grid's twin is the next.
fn count_damage(task: Task) {
    var differing = 0u;
    var farthest = 0u;
    var columns = 0u;
    for (var y = task.top; y < task.end; y++) {
        let own = row_at(task.grid, y) + task.column;
        let twin = row_at(task.grid + 1u, y) + task.column;
        var cells = 0u;
        for (var plane = 0u; plane < PLANES; plane++) {
            cells |= source[own + plane * band.stride] ^ source[twin + plane * band.stride];
        }
        if cells != 0u {
            differing += countOneBits(cells);
            columns |= cells;
            farthest = max(farthest, gap(u32(y) + band.top, band.flip.y, band.height));
        }
    }
    for (; columns != 0u; columns &= columns - 1u) {
        farthest = max(farthest, gap(32u * task.column + firstTrailingBit(columns), band.flip.x, band.width));
    }
    atomicAdd(&tallies[task.grid].differing, differing);
    atomicMax(&tallies[task.grid].distance, farthest);
}

fn walk(task: Task) {
    let is_twin = band.has_twins == 1u && task.grid % 2u == 1u;
    if is_twin {
        return;
    }
    count_cells(task);
    count_changes(task);
    if band.has_twins == 1u {
        count_damage(task);
    }
}

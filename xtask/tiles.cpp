// Times lifelib's tile engine, which its Python package holds but does not expose.
// Usage: tiles FILE GENERATIONS. Prints the seconds of the run and the population.
#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "pattern2.h"
#include "upattern.h"

// lifelib's tiles are 28 wide, and as tall as suits the vectors.
#ifdef __AVX512F__
#define ROWS 44
#else
#define ROWS 28
#endif

int main(int count, char **words) {
    if (count != 3) return 2;
    using clock = std::chrono::steady_clock;
    apg::lifetree<uint32_t, 1> store(1000);
    apg::pattern start(&store, words[1]);
    std::vector<apg::bitworld> layers(1, start.flatlayer(0));
    apg::upattern<apg::VTile<ROWS>, 28, ROWS> tiles;
    tiles.insertPattern(layers);
    const auto before = clock::now();
    tiles.advance(0, 0, std::strtoull(words[2], nullptr, 10));
    const double seconds = std::chrono::duration<double>(clock::now() - before).count();
    std::printf("%f %d\n", seconds, tiles.totalPopulation());
}

// Pace-setters: tuned C++ solutions that trust their input completely and may
// read past the current token. Build with -DGRA, -DSTONE or -DAPLUSB.
// -DXOR and -DRECURRENCE give the plain algorithms, with a constant modulus,
// behind the same input and output, and -DKAYLES a recursion on an unordered_map.
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <unordered_map>
#include <vector>

using u32 = uint32_t;
using u64 = uint64_t;

constexpr int kBlock = 1 << 16;
constexpr int kLongestToken = 32;
constexpr u64 kZeros = 0x3030303030303030;

static char input[kBlock + kLongestToken];
static char *next = input, *end = input;
static bool drained;

static void refill() {
    size_t kept = next < end ? end - next : 0;
    memmove(input, next, kept);
    next = input, end = input + kept;
    while (!drained && end - next < kLongestToken) {
        ssize_t got = read(0, end, input + kBlock - end);
        if (got <= 0) drained = true; else end += got;
    }
    *end = 0;
}

// The number spelled by eight digit values, the first in the low byte.
static inline u64 eightDigits(u64 word) {
    word = (word * 2561 >> 8) & 0x00ff00ff00ff00ff;
    word = (word * 6553601 >> 16) & 0x0000ffff0000ffff;
    return word * 42949672960001 >> 32;
}

// Reads a number and the single separator after it.
static inline u64 readNumber() {
    static constexpr u64 kPow10[] = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000};
    if (end - next < kLongestToken) refill();
    for (u64 value = 0;; next += 8) {
        u64 word;
        memcpy(&word, next, 8);
        word ^= kZeros;
        if (u64 stop = word & 0xf0f0f0f0f0f0f0f0) {
            int digits = __builtin_ctzll(stop) / 8;
            next += digits + 1;
            return value * kPow10[digits] + eightDigits(word << 8 << (56 - 8 * digits));
        }
        value = value * 100000000 + eightDigits(word);
    }
}

static char output[kBlock + kLongestToken];
static char *out = output;

static constexpr auto kFourDigits = [] {
    std::array<u32, 10000> table{};
    for (u32 i = 0; i < 10000; i++)
        table[i] = i / 1000 | i / 100 % 10 << 8 | i / 10 % 10 << 16 | i % 10 << 24;
    return table;
}();

static void flush() {
    for (char *from = output; from < out;) {
        ssize_t sent = write(1, from, out - from);
        if (sent < 0) _exit(1);
        from += sent;
    }
    out = output;
}

static inline void writeEight(u32 value, bool leading) {
    u64 word = kFourDigits[value / 10000] | u64(kFourDigits[value % 10000]) << 32;
    int skip = leading ? __builtin_ctzll(word | 1ull << 56) / 8 : 0;
    word = word >> 8 * skip | kZeros;
    memcpy(out, &word, 8);
    out += 8 - skip;
}

static inline void writeLine(u64 value) {
    constexpr u64 kEight = 100000000;
    if (out - output >= kBlock) flush();
    if (value >= kEight * kEight) writeEight(value / kEight / kEight, true);
    if (value >= kEight) writeEight(value / kEight % kEight, value < kEight * kEight);
    writeEight(value % kEight, value < kEight);
    *out++ = '\n';
}

constexpr u32 kMod = 998244353;

static inline u64 inverse(u64 x) {
    u64 power = 1;
    for (u32 e = kMod - 2; e; e /= 2, x = x * x % kMod)
        if (e & 1) power = power * x % kMod;
    return power;
}

#if defined(GRA)
// A run of pieces stands on the step numbered by the free cells between it and
// m-1. Runs are tallied by (parity, size, size of the step above), so the
// positions are never stored.
static void solve() {
    struct Run { int odd, size, above, copies; };
    static int tally[2][32][32];
    std::vector<Run> runs;
    int m = readNumber(), n = readNumber(), step = -3, size = 0, above = 0;
    auto close = [&] {
        if ((size | above) < 32) tally[step & 1][size][above]++;
        else runs.push_back({step & 1, size, above, 1});
    };
    for (int i = 0; i < n; i++) {
        int now = m - 1 - n + i - int(readNumber());
        if (now != step) {
            close();
            above = now + 1 == step ? size : 0;
            step = now, size = 0;
        }
        size++;
    }
    if (step < 0) return writeLine(size);
    if (step == 0) size = 0;
    close();
    for (int odd = 0; odd < 2; odd++)
        for (int s = 1; s < 32; s++)
            for (int a = 0; a < 32; a++) runs.push_back({odd, s, a, tally[odd][s][a]});
    int sum = 0, moves = 0;
    for (Run r : runs) sum ^= r.odd & r.copies ? r.size : 0;
    // An even step is first counted as if the step below were empty; an odd step takes that back.
    for (Run r : runs)
        moves += r.copies * (r.odd ? ((r.size ^ sum) <= r.size + r.above) - (sum <= r.above) : sum <= r.size);
    writeLine(sum ? moves : 0);
}
#elif defined(STONE)
static void solve() {
    u32 n = readNumber(), m = readNumber();
    std::vector<bool> odd(n + 1);
    for (u32 i = 1; i <= n; i++) odd[i] = readNumber() & 1;
    std::vector<std::array<u32, 2>> arrows(m);
    for (auto &arrow : arrows) arrow[0] = readNumber(), arrow[1] = readNumber();
    std::vector<u32> start(n + 2), target(m), seenBy(1 << 16), oddSquares(1 << 16);
    for (auto [from, to] : arrows) start[from]++;
    for (u32 i = 1; i <= n + 1; i++) start[i] += start[i - 1];
    for (auto [from, to] : arrows) target[--start[from]] = to;
    std::vector<uint16_t> grundy(n + 1);
    u32 sum = 0, oddTotal = 0;
    for (u32 u = 1; u <= n; u++) {
        for (u32 e = start[u]; e < start[u + 1]; e++) seenBy[grundy[target[e]]] = u;
        u32 mex = 0;
        while (seenBy[mex] == u) mex++;
        grundy[u] = mex;
        u32 counts = odd[u];
        sum ^= mex * counts, oddSquares[mex] += counts, oddTotal += counts;
    }
    writeLine((sum ? n : oddTotal) - oddSquares[sum]);
}
#elif defined(APLUSB)
static void solve() {
    for (u64 left = readNumber(); left; left--) {
        u64 a = readNumber();
        writeLine(a + readNumber());
    }
}
#elif defined(XOR)
static void transform(std::vector<u32> &v) {
    for (size_t half = 1; half < v.size(); half *= 2)
        for (size_t start = 0; start < v.size(); start += 2 * half)
            for (size_t i = start; i < start + half; i++) {
                u32 sum = v[i] + v[i + half], difference = v[i] + kMod - v[i + half];
                v[i] = sum >= kMod ? sum - kMod : sum;
                v[i + half] = difference >= kMod ? difference - kMod : difference;
            }
}

static void solve() {
    std::vector<u32> a(1 << readNumber()), b(a.size());
    for (u32 &x : a) x = readNumber();
    for (u32 &x : b) x = readNumber();
    transform(a), transform(b);
    for (size_t i = 0; i < a.size(); i++) a[i] = u64(a[i]) * b[i] % kMod;
    transform(a);
    u64 scale = inverse(a.size());
    for (u32 x : a) writeLine(x * scale % kMod);
}
#elif defined(RECURRENCE)
static void solve() {
    std::vector<u32> terms(readNumber()), current{1}, failed{1};
    for (u32 &x : terms) x = readNumber();
    u64 failedInverse = 1;
    for (size_t i = 0, shift = 1; i < terms.size(); i++, shift++) {
        u64 miss = 0;
        for (size_t j = 0; j < current.size(); j++) miss = (miss + u64(current[j]) * terms[i - j]) % kMod;
        if (miss == 0) continue;
        std::vector<u32> before;
        if (shift + failed.size() > current.size()) before = current, current.resize(shift + failed.size());
        u64 factor = (kMod - miss) * failedInverse % kMod;
        for (size_t j = 0; j < failed.size(); j++) current[j + shift] = (current[j + shift] + factor * failed[j]) % kMod;
        if (!before.empty()) failed.swap(before), failedInverse = inverse(miss), shift = 0;
    }
    writeLine(current.size() - 1);
    for (size_t j = 1; j < current.size(); j++) writeLine((kMod - current[j]) % kMod);
}
#elif defined(KAYLES)
static std::unordered_map<long, long> memo;

static long grundy(long standing) {
    if (auto known = memo.find(standing); known != memo.end()) return known->second;
    unsigned long seen = 0;
    for (int i = 0; i < 20; i++)
        for (long hit : {1L << i, 3L << i})
            if ((standing & hit) == hit) seen |= 1UL << grundy(standing ^ hit);
    return memo[standing] = __builtin_ctzl(~seen);
}

static void solve() { writeLine(grundy((1 << 20) - 1)); }
#endif

int main() {
    solve();
    flush();
}

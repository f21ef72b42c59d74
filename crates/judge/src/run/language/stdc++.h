// For compilers that lack GCC's header of this name: the standard headers that solutions use.
// GCC keeps `random_shuffle` in every standard.
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <vector>
#if __cplusplus >= 201703L
#include <charconv>
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L
#include <bit>
#include <compare>
#include <concepts>
#include <numbers>
#include <ranges>
#include <span>
#endif

// GCC's own helpers. libc++ has other functions of some of these names, so macros lead past them.
namespace std {
template <class T> constexpr T gridlab_gcd(T a, T b) { return b == 0 ? a : gridlab_gcd<T>(b, a % b); }
template <class T> constexpr T gridlab_lg(T n) { return 63 - __builtin_clzll(n); }
template <class T> constexpr int gridlab_popcount(T n) { return __builtin_popcountll(make_unsigned_t<T>(n)); }
}
#define __gcd gridlab_gcd
#define __lg gridlab_lg
#define __popcount gridlab_popcount

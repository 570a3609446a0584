// Answers cases with a C++ solution. The words in double braces are filled in.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
using namespace std;

namespace maze_tui {
void say(const char* kind, const string& text) {
    cout.flush();
    printf("\x1e%s %s\x1f", kind, text.c_str());
    fflush(stdout);
}

string spell(bool answer) { return answer ? "true" : "false"; }
string spell(const string& answer) { return '"' + answer + '"'; }
template <class Number> string spell(Number answer) { return to_string(answer); }

template <class Solve> void serve(Solve solve) {
    setvbuf(stdout, nullptr, _IONBF, 0);
    cout << unitbuf;
    say("ready", "");
    int rows, cols;
    vector<int> ends(4);
    while (scanf("%d %d %d %d %d %d ", &rows, &cols, &ends[0], &ends[1], &ends[2], &ends[3]) == 6) {
        vector<vector<int>> maze(rows, vector<int>(cols));
        for (auto& row : maze)
            for (int& cell : row) cell = getchar() - '0';
        vector<int> start{ends[0], ends[1]}, goal{ends[2], ends[3]};
        try {
            say("answer", spell(solve(maze, start, goal)));
        } catch (const exception& error) {
            say("crash", error.what());
            exit(1);
        }
    }
}
}  // namespace maze_tui

#ifdef MAZE_TUI_SANITIZER
#include <sanitizer/asan_interface.h>
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:handle_abort=1:handle_sigill=1:hard_rss_limit_mb=2048";
}
extern "C" void __asan_on_error() {
    printf("\x1e" "crash AddressSanitizer: %s\x1f", __asan_get_report_description());
}
#endif

// Only `main` may leave out its return, so what takes its place has its type deduced.
#define main(...) maze_tui_declared(); auto maze_tui_own_main(__VA_ARGS__)
#include "{{file}}"
#undef main

signed main() {
    maze_tui::serve([](auto& maze, auto& start, auto& goal) { return {{call}}(maze, start, goal); });
}

// Runs a C++ solution. See README.md.
//
// calls.h defines EXIST and FIND_WORDS as the calls to make.

// The judge includes most of the standard library. Few solutions need the second group, which
// doubles the time to compile, so it is tried only if the first is not enough.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#ifdef EVERY_HEADER
#include <any>
#include <atomic>
#include <bit>
#include <cfloat>
#include <charconv>
#include <cinttypes>
#include <complex>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <mutex>
#include <numbers>
#include <optional>
#include <random>
#include <ranges>
#include <regex>
#include <span>
#include <sstream>
#include <thread>
#include <valarray>
#include <variant>
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
#if __has_include(<memory_resource>)
#include <memory_resource>
#endif
#if __has_include(<expected>)
#include <expected>
#endif
#if __has_include(<format>)
#include <format>
#endif
#if __has_include(<print>)
#include <print>
#endif
#endif
using namespace std;

namespace wordsearch_adapter {

using Board = vector<vector<char>>;
using Words = vector<string>;

bool call_exist(Board& wordsearch_board, string& wordsearch_asked);
Words call_find_words(Board& wordsearch_board, Words& wordsearch_asked);

// The solution's object, while a call lasts or if it is kept for the next.
unique_ptr<void, void (*)(void*)> object(nullptr, nullptr);

// An object may be too large for the stack.
template <class Owner>
Owner& wordsearch_object() {
    if (!object) object = {new Owner(), [](void* owner) { delete static_cast<Owner*>(owner); }};
    return *static_cast<Owner*>(object.get());
}

void reply(const string& fields) {
    printf("\n@wordsearch\t%s\n", fields.c_str());
    fflush(stdout);
}

// The fields of the next request, or none at the end of the input.
Words read_request() {
    Words fields(1);
    for (int letter; (letter = getchar()) != '\n';) {
        if (letter == EOF) return {};
        if (letter == '\t') fields.emplace_back();
        else fields.back() += static_cast<char>(letter);
    }
    return fields;
}

}  // namespace wordsearch_adapter

int main() {
    using namespace wordsearch_adapter;
    reply("ready");
    Board board;
    bool has_kept_board = false;
    for (Words fields; !(fields = read_request()).empty();) {
        // Nothing has room to spare, so that the sanitizer sees a read past the end.
        Board given(stoul(fields[2]));
        auto field = fields.begin() + 3;
        for (auto& row : given) {
            row.assign(field->begin(), field->end());
            ++field;
        }
        if (!has_kept_board) board = Board(given);
        has_kept_board = fields[1] == "board";
        const bool is_list = fields[0] != "exist", keeps_object = fields[1] == "object";
        Words words(field, fields.end());
        auto start = chrono::steady_clock::now();
        const bool is_present = !is_list && call_exist(board, words[0]);
        Words answer = is_list ? call_find_words(board, words) : Words();
        if (!keeps_object) object.reset();
        chrono::nanoseconds time = chrono::steady_clock::now() - start;
        if (!is_list) answer = {is_present ? "true" : "false"};
        string line = "answer\t" + to_string(time.count()) + (board == given ? "\tintact" : "\tchanged");
        for (const string& item : answer) line += '\t' + item;
        reply(line);
    }
}

// The solution comes last, so that its macros reach nothing above, and may have a main of its own.
#define main solution_main
#include "Solution.cpp"
#include "calls.h"

bool wordsearch_adapter::call_exist(Board& wordsearch_board, std::string& wordsearch_asked) {
    return EXIST(wordsearch_board, wordsearch_asked);
}

wordsearch_adapter::Words wordsearch_adapter::call_find_words(Board& wordsearch_board, Words& wordsearch_asked) {
    auto wordsearch_found = FIND_WORDS(wordsearch_board, wordsearch_asked);
    return Words(wordsearch_found.begin(), wordsearch_found.end());
}

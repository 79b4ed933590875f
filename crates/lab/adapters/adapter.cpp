// Answers case lines with a LeetCode Solution file.
//
//     c++ -std=c++20 -O2 -DSOLUTION='"Solution.cpp"' adapter.cpp -o adapter && ./adapter [--diagonal]

// What the judge includes before it compiles a solution.
#include <algorithm>
#include <array>
#include <bit>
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
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#include <unistd.h>
using namespace std;

namespace adapter {

// As much JSON as a case line needs. An object's items are its keys and values in turn.
struct Json {
    string text;
    vector<Json> items;

    const Json* get(const string& key) const {
        for (size_t i = 0; i + 1 < items.size(); i += 2)
            if (items[i].text == key) return &items[i + 1];
        return nullptr;
    }
    bool is(const string& key, const string& value) const { return get(key) && get(key)->text == value; }
};

Json parse(const char*& at) {
    Json value;
    at += strspn(at, " \t,:");
    if (*at == '[' || *at == '{') {
        for (at++; at += strspn(at, " \t,:"), *at && !strchr("]}", *at);) value.items.push_back(parse(at));
        if (*at) at++;
    } else if (*at == '"') {
        // An escape keeps its backslash, which is_plain then refuses.
        for (at++; *at && *at != '"'; at++) {
            if (*at == '\\' && at[1]) value.text += *at++;
            value.text += *at;
        }
        if (*at) at++;
    } else {
        while (*at && !strchr(" \t,:]}", *at)) value.text += *at++;
    }
    return value;
}

bool is_plain(const string& text) {
    return !text.empty() && all_of(text.begin(), text.end(), [](unsigned char c) { return c < 128 && c != '\\'; });
}

string to_json(bool found) { return found ? "true" : "false"; }

string to_json(const vector<string>& words) {
    string list;
    for (const string& word : words) list += (list.empty() ? "\"" : ",\"") + word + '"';
    return '[' + list + ']';
}

string declined(const string& reason) { return "\"answer\":null,\"reason\":\"" + reason + '"'; }

string timed(auto call) {
    auto start = chrono::steady_clock::now();
    auto result = call();
    auto nanoseconds = chrono::duration_cast<chrono::nanoseconds>(chrono::steady_clock::now() - start);
    return "\"answer\":" + to_json(result) + ",\"seconds\":" + to_string(nanoseconds.count()) + "e-9";
}

template <class S>
string answer(const Json& problem, bool diagonal) {
    if (problem.is("count", "true")) return declined("a LeetCode solution does not count paths");
    if (problem.is("adjacency", "king") && !diagonal) return declined("a LeetCode solution takes four neighbours");
    bool plain = true;
    vector<vector<char>> board;
    for (const Json& row : problem.get("board")->items) {
        string letters = row.text;
        for (const Json& tile : row.items) letters += tile.text;
        plain &= is_plain(letters) && (row.items.empty() || row.items.size() == letters.size());
        board.emplace_back(letters.begin(), letters.end());
    }
    vector<string> words;
    const Json* list = problem.get("words");
    for (const Json& word : list ? list->items : vector<Json>{*problem.get("word")}) words.push_back(word.text);
    if (!plain || !all_of(words.begin(), words.end(), is_plain))
        return declined("a LeetCode solution takes one ASCII letter a tile, and no empty word");

    if constexpr (requires(S s) { s.findWords(board, words); })
        if (list) return timed([&] { return make_unique<S>()->findWords(board, words); });
    if constexpr (requires(S s) { s.exist(board, words[0]); })
        if (!list) return timed([&] { return bool(make_unique<S>()->exist(board, words[0])); });
    return declined(list ? "the solution has no method findWords" : "the solution has no method exist");
}

template <class S>
void serve(bool diagonal) {
    // The solution's own printing must not mix with the answers.
    FILE* answers = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    for (string line; getline(cin, line);) {
        const char* at = line.c_str();
        Json problem = parse(at);
        string id = problem.get("id") ? '"' + problem.get("id")->text + '"' : "null";
        fprintf(answers, "{\"id\":%s,%s}\n", id.c_str(), answer<S>(problem, diagonal).c_str());
        fflush(answers);
    }
}

}  // namespace adapter

// The solution comes last, so that its macros reach nothing above, and may have a main of its own.
#define main solution_main
#include SOLUTION
#undef main
#undef int

int main(int argc, char** argv) { adapter::serve<Solution>(argc > 1 && !strcmp(argv[1], "--diagonal")); }

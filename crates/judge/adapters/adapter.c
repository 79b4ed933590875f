// Runs a C solution. See README.md.
//
// calls.h defines EXIST and FIND_WORDS as the calls to make, and WIDTHS as the argument that gives
// the rows' lengths: the judge once passed one number, and now passes one for each row.

// What the judge includes.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

struct wordsearch_case {
    char **board, **words;
    // Where the board's rows were put, and their letters in the request.
    char **rows, **letters;
    int height, *widths, word_count, found_count;
};

static bool wordsearch_exist(struct wordsearch_case *asked);
static char **wordsearch_find_words(struct wordsearch_case *asked);

// Nothing has room to spare, so that the sanitizer sees a read past the end.
static char *wordsearch_copy(const char *text, size_t length) {
    return memcpy(malloc(length), text, length);
}

static struct wordsearch_case wordsearch_parse(char *fields) {
    struct wordsearch_case asked = {0};
    for (char *tab = fields; (tab = strchr(tab, '\t')); tab++) asked.word_count++;
    asked.height = atoi(strtok(fields, "\t\n"));
    asked.word_count -= asked.height;
    asked.board = malloc(asked.height * sizeof(char *));
    asked.rows = malloc(asked.height * sizeof(char *));
    asked.letters = malloc(asked.height * sizeof(char *));
    asked.widths = malloc(asked.height * sizeof(int));
    asked.words = malloc(asked.word_count * sizeof(char *));
    for (int row = 0; row < asked.height; row++) {
        char *letters = asked.letters[row] = strtok(NULL, "\t\n");
        asked.widths[row] = (int)strlen(letters);
        asked.board[row] = asked.rows[row] = wordsearch_copy(letters, strlen(letters));
    }
    for (int index = 0; index < asked.word_count; index++) {
        char *word = strtok(NULL, "\t\n");
        asked.words[index] = wordsearch_copy(word, strlen(word) + 1);
    }
    return asked;
}

// A solution may have freed its board, which is not for the sanitizer to blame it for.
__attribute__((no_sanitize("address"))) static bool wordsearch_is_intact(struct wordsearch_case *asked) {
    for (int row = 0; row < asked->height; row++) {
        if (asked->board[row] != asked->rows[row]) return false;
        for (int column = 0; asked->letters[row][column]; column++) {
            if (asked->rows[row][column] != asked->letters[row][column]) return false;
        }
    }
    return true;
}

// The next request, or NULL at the end of the input.
static char *wordsearch_read(void) {
    static char *line;
    static size_t room;
    for (size_t length = 0;; length += strlen(line + length)) {
        if (length > 0 && line[length - 1] == '\n') return line;
        if (room - length < 2) line = realloc(line, room = 2 * room + 4096);
        if (!fgets(line + length, (int)(room - length), stdin)) return NULL;
    }
}

static long long wordsearch_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

// A case is never freed, since a solution may keep it, return it or free it.
int main(void) {
    printf("\n@wordsearch\tready\n");
    char **kept = NULL;
    for (char *line; fflush(stdout), line = wordsearch_read();) {
        char *keep = strchr(line, '\t') + 1;
        struct wordsearch_case asked = wordsearch_parse(strchr(keep, '\t') + 1);
        if (kept) asked.board = kept;
        kept = strncmp(keep, "board", 5) == 0 ? asked.board : NULL;
        bool is_list = strncmp(line, "exist", 5) != 0;
        long long start = wordsearch_now();
        char **found = is_list ? wordsearch_find_words(&asked) : NULL;
        bool is_present = !is_list && wordsearch_exist(&asked);
        long long time = wordsearch_now() - start;
        printf("\n@wordsearch\tanswer\t%lld\t%s", time, wordsearch_is_intact(&asked) ? "intact" : "changed");
        if (!is_list) printf(is_present ? "\ttrue" : "\tfalse");
        for (int index = 0; index < asked.found_count; index++) printf("\t%s", found[index]);
        printf("\n");
        free(asked.rows);
        free(asked.letters);
    }
}

// The solution comes last, so that its macros reach nothing above, and may have a main of its own.
#define main solution_main
#include "Solution.c"
#include "calls.h"

static bool wordsearch_exist(struct wordsearch_case *asked) {
    return EXIST(asked->board, asked->height, WIDTHS, asked->words[0]);
}

static char **wordsearch_find_words(struct wordsearch_case *asked) {
    return FIND_WORDS(asked->board, asked->height, WIDTHS, asked->words, asked->word_count, &asked->found_count);
}

// Ready inputs, each of which teaches one thing. Solvers are in the order of the editor's list.

/** One that `plays` starts from its first step, and any other opens at its end. @type {({name: string, lesson: string, plays?: boolean} & Partial<import("pages/playground/input.js").Input>)[]} */
export const EXAMPLES = [
  {
    name: "LeetCode 79",
    lesson: "Is there a path of neighbouring cells, none used twice, that spells the word? Under each board are the solver’s code and what it keeps in memory.",
    board: "ABCE\nSFCS\nADEE",
    words: "ABCCED",
    plays: true,
  },
  {
    name: "Dead ends",
    lesson: "At a dead end a search frees cells until it has another move. There recursive returns from a call, and iterative pops a stack of its own.",
    board: "ABCE\nSFES\nADEE",
    words: "ABCESEEEFS",
    plays: true,
  },
  {
    name: "Step cost",
    lesson: "The word is absent, so each solver must try every path. They make the same visits, and only their times differ.",
    board: "AAAA\nAAAA\nAAAA",
    words: "AAAAAAAAAB",
  },
  {
    name: "A list",
    lesson: "LeetCode 212. One solver takes the words one by one. The trie follows them all at once, down a tree of their prefixes. For so few words the tree costs more steps than it saves.",
    board: "oaan\netae\nihkr\niflv",
    words: "oat oath oaten eat earn eater rain",
    solvers: ["recursive", "trie"],
    plays: true,
  },
  {
    name: "A long list",
    lesson: "The list is every string of four of the letters a, e, o and t. With 256 words that share prefixes, the trie takes fewer steps, even counting those that build its tree.",
    board: "oaanteso\netaeroat\nihktaneh\ntoleisto\naetosrea\nnoaetdot\nestaloen\ntaroeata",
    words: [1, 2, 3, 4].reduce((words) => words.flatMap((word) => [..."aeot"].map((letter) => word + letter)), [""]).join(" "),
    solvers: ["recursive", "trie"],
  },
  {
    name: "Rarer end",
    lesson: "A path reads the same from either end. There is one B and many an A, so starting from the B leaves far less to try.",
    board: "AAAA\nAAAA\nAAAB",
    words: "AAAAAAAAB",
    solvers: ["recursive", "recursive+prune"],
    plays: true,
  },
  {
    name: "Planes",
    lesson: "A plane is the set of cells that can still hold one letter of the word. Starting from the last letter, auto works out each plane from the one after, until one is empty.",
    board: "cbabcb\naaaabb\nbbaaca\ncbbcac\ncaaabc\naaccbb",
    words: "bcaacbb",
    solvers: ["recursive", "auto"],
    plays: true,
  },
  {
    name: "A proof",
    lesson: "The word needs all three rooms, but a path that leaves a room cannot come back. Backtracking tries every path. Deduction sees it from the shape.",
    board: "aaaa.aaaa\naaaa.aaaa\naaaa.aaaa\n.a.....a.\n.aaaaaaa.\n....a....\n...aaaa..\n...aaaa..\n...aaaa..".replaceAll(".", "x"),
    words: "a".repeat(37),
    solvers: ["recursive", "constraint", "auto"],
  },
  {
    name: "Only auto",
    lesson: "A long word of few letters has too many false starts for backtracking, from either end. Only auto goes on to try other methods.",
    board: "aaacaaabaaaa\naaacaaaaaaab\naaaaabababaa\naaaaaaaaaaaa\naaccaaaaabaa\nabacaaaaaaaa\naaaaabaaaaaa\naaaaaaaaabaa\naaacbcaaacaa\naabaaaacaaaa\naaaaaabaabaa\nccbcaacaaaac",
    words: "aaaccaaaaaaaaaaabaaaaaabaaaaaabaaabaaaaaaaaaaccaaaaaaaaaaaacaaaaaaaaaaaaacaaaaabcaaabaacaaaaaaa",
    solvers: ["recursive", "bitboard+prune", "auto"],
  },
];

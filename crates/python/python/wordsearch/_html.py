"""What a notebook shows."""

from html import escape

# A larger board is cut to this many rows and columns.
MOST_LINES = 40
ON_PATH = "background:#ffe08a;color:#000"
# These keep a notebook from reading text between dollar signs as mathematics.
NO_MATHEMATICS = 'class="tex2jax_ignore mathjax_ignore"'


def lines_shown(count: int, on_path: list[int]) -> range:
    """The rows or the columns to show: all of the path if it fits, or else its start."""
    low, high = min(on_path, default=0), max(on_path, default=0)
    middle = (low + high + 1) // 2 if high - low < MOST_LINES else on_path[0]
    first = max(0, min(middle - MOST_LINES // 2, count - MOST_LINES))
    return range(first, min(count, first + MOST_LINES))


def render(summary: str, tiles: list[list[str]], path: list[tuple[int, int]] | None) -> str:
    """The summary, and then the board with the cells of any path numbered from 1."""
    path = path or []
    rows = lines_shown(len(tiles), [row for row, _ in path])
    columns = lines_shown(len(tiles[0]), [column for _, column in path])
    if (len(rows), len(columns)) != (len(tiles), len(tiles[0])):
        summary += f" (showing rows {rows[0]} to {rows[-1]}, columns {columns[0]} to {columns[-1]})"
    numbers = {cell: number for number, cell in enumerate(path, 1)}

    def cell(row: int, column: int) -> str:
        tile = escape(tiles[row][column])
        if number := numbers.get((row, column)):
            return f'<td style="text-align:center;{ON_PATH}"><b>{tile}</b><sub>{number}</sub></td>'
        return f'<td style="text-align:center">{tile}</td>'

    table = "".join(f"<tr>{''.join(cell(row, column) for column in columns)}</tr>" for row in rows)
    table = f'<table style="font-family:monospace">{table}</table>'
    return f"<div {NO_MATHEMATICS}><p>{escape(summary)}</p>{table}</div>"


def text(lines: str) -> str:
    style = "white-space:pre-wrap;word-break:normal;font-family:monospace"
    return f'<pre {NO_MATHEMATICS} style="{style}">{escape(lines)}</pre>'


def page(summary: str, html: str) -> str:
    """One of our pages, and any summary, which shows even where scripts may not run."""
    # Without a base of its own, a link within the page would lead to the notebook's address.
    html = html.replace("<head>", '<head><base href="about:srcdoc">', 1)
    style = "width:100%;height:760px;border:0"
    frame = f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{escape(html)}"></iframe>'
    details = summary and f"<details><summary>As text</summary>{text(summary)}</details>"
    return f"<div>{frame}{details}</div>"

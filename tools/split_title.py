"""Give each notebook's title and question a cell of their own.

nbdev turns the first cell into the page's heading, and drops whatever else that cell holds.
"""

import re
import sys
from hashlib import sha256

from fastcore.nbio import mk_cell, read_nb, write_nb

HEADING = re.compile(r"(# .+)\n*((?:> .+\n?)*)\s*((?s:.*))")

for path in sys.argv[1:]:
    notebook = read_nb(path)
    first = notebook.cells[0]
    if not (match := HEADING.fullmatch(first.source)) or first.cell_type != "markdown":
        continue
    title, question, introduction = match.groups()
    heading = f"{title}\n\n" + question.replace("\n> ", " ")  # only one line would be kept
    if heading.strip() != first.source:
        first.source = heading.strip()
        if introduction:
            new_id = sha256(str([cell.id for cell in notebook.cells]).encode()).hexdigest()[:8]
            notebook.cells.insert(1, mk_cell(introduction, "markdown", id=new_id))
        write_nb(notebook, path)

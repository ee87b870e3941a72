"""Plots. A table becomes a `Chart`, which says what is shown, and that becomes a Vega-Lite spec of some width.

    chart = view_chart(view, graded)              # viewing.py; or `table_chart(table, models)`, or `horizon_chart`
    spec = plot_spec(chart, width=350)            # spec.py: plain JSON, with no colours of a theme
    content = file_content(spec, Path("a.pdf"))   # files.py, the only module that imports vl_convert

`models` are the labels of all the results' entrants, which gives each the same look in every plot.

A page draws a spec with `vegaEmbed(element, spec, {config, ast: true})`, where `config` is `theme("light")` or
`theme("dark")` from looks.py. A spec needs one of the two. It has these parts:

- `datasets.figures` has a record for each dot, bar or cell, and is the same at every width. So a page can hold it once,
  beside a spec for each of a few widths from 350 pixels up. A record's `keys` are the values of its row and column, as
  in `{"model": "a", "suite": "ladder"}`. A page may drop any records: the axes of names and the legend shrink, and the
  colours stay. A baseline or shortcut that all the models share has no `model` among its keys.
- `concat` has a view for each panel, whose `usermeta.panel` is the `panel` of its records. One that has lost all its
  records may be dropped, unless panels stand side by side and share the labels of the first.
- `title` has the title and the notes, and may be dropped.
- The parameter `labels` has every name, broken into lines. The rest of the spec holds only indexes into it, because
  Vega parses the texts of a spec, and fails on a name such as `constructor`.
"""

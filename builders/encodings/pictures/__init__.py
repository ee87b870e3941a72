"""From a graph to a picture.

`scenes` makes a scene, which is the picture's geometry: it has the nodes placed (`placing`) and then routes the edges
(`edge_lines`). `painting` turns scenes into pixels.

A scene must be the same on every machine. So its geometry uses no trigonometry, and no BLAS.
"""

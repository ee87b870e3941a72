"""From a graph to a picture.

`scenes` makes a scene, which is the picture's geometry: it has the nodes placed (`placing`, or `slots`) and then routes
the edges (`edge_lines`). `looks` may give it other shapes, fonts and colours. `painting` turns scenes into pixels.

A scene must be the same on every machine. So its geometry uses no trigonometry, and no BLAS.
"""

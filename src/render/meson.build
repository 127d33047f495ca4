render_deps = [core_dep, pangocairo_dep, math_dep]

render_lib = static_library(
  'rowan-render',
  files(
    'rowan-animation.c',
    'rowan-disc-art.c',
    'rowan-draw.c',
    'rowan-figure.c',
    'rowan-grade-art.c',
    'rowan-graph.c',
    'rowan-layout.c',
    'rowan-mark-art.c',
    'rowan-mark-overlay.c',
    'rowan-overlays.c',
    'rowan-painter.c',
    'rowan-picture.c',
    'rowan-scene.c',
    'rowan-stone-art.c',
    'rowan-study-overlays.c',
    'rowan-study.c',
    'rowan-theme.c',
  ),
  dependencies: render_deps,
)

render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)

// The village and the cave under it, for the cover and the cards. The numbers are millimetres.
#import "/printing/templates/style.typ": *

#let point(x, y) = (x * 1mm, y * 1mm)

// Land from a wavy skyline down to `base`.
#let hills(width, base, heights, ..look) = {
  let step = width / (heights.len() - 1)
  let waves = heights
    .windows(2)
    .enumerate()
    .map(((turn, (from, to))) => curve.cubic(
      point((turn + 0.5) * step, from),
      point((turn + 0.5) * step, to),
      point((turn + 1) * step, to),
    ))
  place(top + left, curve(
    ..look,
    curve.move(point(0, base)),
    curve.line(point(0, heights.first())),
    ..waves,
    curve.line(point(width, base)),
    curve.close(mode: "straight"),
  ))
}

// A rough arch that stands on `floor`. `turn` varies its corners.
#let arch(x, floor, radius, height, turn, ..look) = {
  let corners = range(15).map(step => {
    let rough = 1 + 0.055 * calc.sin(step * 2.4 + turn * 1.7)
    let angle = step * 180deg / 14
    point(x - radius * rough * calc.cos(angle), floor - height * rough * calc.sin(angle))
  })
  place(top + left, polygon(..look, ..corners))
}

// Arch inside arch, ever brighter towards a lantern.
#let cavern(x, floor, radius, height, layers: 5) = {
  let glow = gradient.linear(rgb("#4b3f68"), rgb("#7a5578"), rgb("#c9785c"), rgb("#f8d67a"))
  for layer in range(layers) {
    let share = 1 - 0.68 * layer / (layers - 1)
    let colour = rgb(glow.sample(layer / (layers - 1) * 100%))
    let outline = if low-ink { 0.5pt + colours.night.lighten(40%) }
    arch(x, floor, radius * share, height * share, layer, fill: solid(colour), stroke: outline)
  }
  let size = 0.24 * height
  picture("lantern", x - size / 2, floor - size * 0.95, size)
}

#let cottage(x, ground, size, roof) = {
  let outline = (paint: ink, thickness: size * 0.035mm, join: "round")
  let at(across, up) = point(x + across * size, ground - up * size)
  let shape(colour, ..corners) = place(top + left, polygon(
    fill: solid(colour),
    stroke: outline,
    ..corners.pos().map(corner => at(..corner)),
  ))
  shape(colours.earth, (0.18, 0.6), (0.18, 0.98), (0.32, 0.98), (0.32, 0.6))
  shape(colours.cream, (-0.42, 0), (-0.42, 0.55), (0.42, 0.55), (0.42, 0))
  shape(roof, (-0.54, 0.52), (0, 1.02), (0.54, 0.52))
  shape(colours.earth, (-0.27, 0), (-0.27, 0.34), (-0.06, 0.34), (-0.06, 0))
  shape(colours.gold, (0.08, 0.17), (0.08, 0.36), (0.28, 0.36), (0.28, 0.17))
}

#let tree(x, ground, size) = {
  let outline = (paint: ink, thickness: size * 0.035mm)
  area(
    x - size * 0.05,
    ground - size * 0.4,
    size * 0.1,
    size * 0.4,
    none,
    fill: solid(colours.earth),
    stroke: outline,
  )
  disc(
    x,
    ground - size * 0.62,
    size * 0.32,
    none,
    fill: tint(colours.leaf, amount: 15%),
    stroke: outline,
  )
}

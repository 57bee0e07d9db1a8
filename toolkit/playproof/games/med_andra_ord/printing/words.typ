// Med andra ord.
#import "/printing/templates/style.typ": *

#let face((width, height), colour, body) = area(
  1.2,
  1.2,
  width - 2.4,
  height - 2.4,
  body,
  fill: solid(colour),
  radius: 3mm,
)
#let special(name, label, colour) = (_, size) => face(
  size,
  colour.lighten(80%),
  grid(
    columns: 2,
    gutter: 1.5mm,
    align: horizon,
    icon(name, 10.5mm), bold(size: 11pt, label),
  ),
)

#let token-back(_, (width, height)) = {
  let (x, y, blue) = (width / 2, height / 2, colours.blue)
  if not low-ink {
    place(polygon(fill: blue, ..((-4, 3), (-5.5, 6), (0, 3)).map(((a, b)) => (
      (x + a) * 1mm,
      (y + b) * 1mm,
    ))))
  }
  area(x - 8, y - 4.6, 16, 8.2, none, fill: solid(blue), stroke: edge(blue), radius: 4mm)
  for step in (-1, 0, 1) { disc(x + 3.6 * step, y - 0.5, 1, none, fill: on(blue)) }
}

#let team-row(board, team, y, width) = {
  let colour = team-colours.at(team)
  // A token lies across its row.
  let (height, narrowest) = board.token
  let pitch = if board.spaces.first() > 1 { 16.5 } else { 247.5 / board.spaces.len() }
  let name = caps(15pt, on(colour), labels.team + " " + str(team + 1))
  banner(0, y, 15, height + 0.5, colour, rotate(-90deg, reflow: true, name))
  for (step, number) in board.spaces.enumerate() {
    let x = 16.5 + step * pitch
    if number == board.last {
      banner(x, y, pitch - 0.4, height + 0.5, colour, stack(
        spacing: 2.5mm,
        icon("star", 11mm),
        bold(size: 15pt, str(number)),
      ))
    } else {
      let fill = tint(colour, amount: 93% - 25% * number / board.last)
      space(
        x,
        y,
        pitch - 0.4,
        height + 0.5,
        colour,
        bold(size: 15pt, fill: colour, str(number)),
        fill: fill,
        radius: 2mm,
      )
    }
  }
}

#let board(board, (width, height)) = {
  picture("speech", 0, 0, 14)
  area(16.5, 0, 90, 13, display(size: 27pt, "Med andra ord"), side: left + horizon)
  area(width - 152, 2, 150, 9, lettered(board.title, fill: grey, side: right))
  for team in range(4) { team-row(board, team, 15.5 + team * 40.3, width) }
  set text(size: 8pt)
  area(0, 178, width, 17, grid(
    columns: (1fr, 0.85fr, 1fr, 1.35fr),
    column-gutter: 4mm,
    reminder("hourglass", labels.turn, labels.turn_rule, size: 10mm),
    reminder("thief", labels.draw_mask, labels.thief_rule, size: 10mm),
    reminder("robin-hood", labels.draw_hat, labels.robin_hood_rule, size: 10mm),
    reminder("horn", labels.horn, labels.horn_rule, size: 10mm),
  ))
}

#let designs = (
  word: (token, size) => face(size, colours.cream, lettered(token.word)),
  thief: special("thief", labels.thief, colours.violet),
  robin-hood: special("robin-hood", labels.robin_hood, colours.leaf),
  token-back: token-back,
  board: board,
)

// Above and Below: tokens, boards, and the keyword and record sheets.
#import "/printing/templates/style.typ": *
#import "scenery.typ": *

#let night = colours.night
#let coin-face(value, size) = box(
  width: size,
  height: size,
  radius: 50%,
  fill: solid(colours.gold),
  stroke: size * 0.05 + ink,
  align(center + horizon, bold(
    size: size * if value > 99 { 0.45 } else { 0.62 },
    fill: ink,
    str(value),
  )),
)
#let with-icon(name, size, body) = grid(
  columns: 2,
  gutter: 0.15 * size,
  align: horizon,
  body, icon(name, size),
)

#let counter-face(token, (width, height)) = if "label" in token {
  area(0, 0, width, height, stack(spacing: 1mm, icon(token.icon, 10mm), bold(size: 6.5pt, labels.at(
    token.label,
  ))))
} else {
  disc(width / 2, height / 2, 8.2, icon(token.icon, 12.5mm), fill: solid(colours.cream))
}

#let marker(token, (width, height)) = {
  let colour = team-colours.at(token.seat)
  banner(1.5, 1.5, width - 3, height - 3, colour, bold(size: 20pt, str(token.seat + 1)))
}

#let heading-in(x, y, width, colour, title, note) = area(
  x + 3,
  y + 2.5,
  width - 6,
  12,
  side: top + left,
  stack(spacing: 1.6mm, caps(9.5pt, colour, title), text(size: 7.5pt, fill: grey, note)),
)

#let player-board(board, (width, height)) = {
  let colour = team-colours.at(board.seat)
  banner(4, 4, width - 8, 11, colour, none)
  area(
    8,
    4,
    60,
    11,
    display(
      size: 15pt,
      fill: on(colour),
      number-type: "lining",
      labels.player + " " + str(board.seat + 1),
    ),
    side: left + horizon,
  )
  area(
    50,
    4,
    width - 58,
    11,
    text(size: 8.5pt, fill: on(colour), labels.actions),
    side: right + horizon,
  )
  let zones = (
    (4, 76, colours.leaf, "villager", labels.ready, labels.ready_note),
    (82, 58, colours.blue, "bed", labels.exhausted, labels.exhausted_note),
    (142, 43, colours.red, "injury", labels.injured, labels.injured_note),
  )
  for (x, wide, shade, name, title, note) in zones {
    space(x, 17.5, wide, 63, shade, pad(top: 8mm, icon(name, 18mm)))
    heading-in(x, 17.5, wide, shade, title, note)
  }
  area(
    4,
    82.5,
    157,
    6,
    [#caps(9.5pt, colours.earth, labels.track) #h(2mm) #text(
        size: 7.5pt,
        fill: grey,
        labels.track_note,
      )],
    side: left + horizon,
  )
  for (slot, (points, income)) in board.tracks.points.zip(board.tracks.income).enumerate() {
    let x = 4 + slot * 19.9
    area(x, 89, 19, 7, with-icon("points", 5.5mm, bold(size: 12pt, str(points))))
    space(x, 96.5, 19, 19, colours.earth, none)
    area(x, 116.5, 19, 7, with-icon("income", 5.5mm, bold(size: 12pt, str(income))))
  }
  area(164, 89, 22, 7, caps(8pt, colours.amber, labels.for_sale))
  space(165.5, 96.5, 19.5, 19, colours.amber, icon("coins", 8mm))
  area(164, 116.5, 22, 7, text(size: 7pt, fill: grey, labels.sale_note))
  area(
    4,
    96.5,
    19,
    19,
    text(size: 6.5pt, fill: grey, labels.base_income + " " + str(board.tracks.base_income)),
    inset: 1.5mm,
  )
}

#let village-board(board, (width, height)) = {
  let title(y, colour, name, note) = area(0, y, width, 7, side: left + horizon, [#display(
      size: 15pt,
      fill: colour,
      name,
    ) #h(3mm) #text(fill: grey, note)])
  let prices = board.tracks.villager_prices
  let (wide, tall) = board.villager.map(side => side + 2)
  let pitch = calc.min(wide + 3, width / prices.len())
  title(0, colours.leaf, labels.on_offer, labels.on_offer_note)
  for (slot, price) in prices.enumerate() {
    space(slot * pitch, 9, calc.min(wide, pitch - 1), tall, colours.leaf, icon("villager", 14mm))
    area(slot * pitch, 56.5, calc.min(wide, pitch - 1), 9, coin-face(price, 9mm))
  }
  if prices.len() <= 5 {
    area(186, 9, 78, 46, side: top + left, fill: solid(colours.sky), radius: 2.5mm, clip: true, {
      hills(78, 46, (27, 22, 30, 25), fill: tint(colours.leaf, amount: 55%))
      tree(9, 39, 17)
      cottage(28, 41, 22, colours.red)
      cottage(54, 38, 16, colours.blue)
      tree(70, 41, 15)
    })
  }

  title(68, night, labels.rounds, labels.rounds_note)
  for round in range(board.rounds) {
    let x = 15 + round * 31.5
    arch(
      x,
      103,
      14.6,
      25,
      round,
      fill: tint(night, amount: 88% - round * 5%),
      stroke: 0.8pt + night,
    )
    area(x - 10, 84, 20, 17, bold(size: 22pt, fill: night, str(round + 1)))
  }
  space(
    226,
    77,
    38,
    26,
    colours.amber,
    stack(spacing: 1.5mm, icon("cider", 12mm), text(size: 7.5pt, labels.cider)),
    inset: 2mm,
  )

  title(108, colours.teal, labels.reputation, labels.reputation_note)
  for (step, points) in board.tracks.reputation.enumerate() {
    let (x, value) = (step * 22.1, board.lowest + step)
    let shade = if value < 0 { colours.red } else if value == 0 { colours.amber } else {
      colours.teal
    }
    let start = if value == 0 { (stroke: 2pt + shade) } else { (:) }
    space(x, 117, 20.9, 24, shade, bold(size: 20pt, fill: shade, signed(value)), ..start)
    area(x, 142, 20.9, 7, with-icon("points", 5mm, bold(size: 11pt, str(points))))
  }

  set text(size: 8.5pt)
  area(
    0,
    152,
    width,
    43,
    fill: solid(colours.cream),
    stroke: edge(colours.earth),
    radius: 2.5mm,
    inset: (x: 4mm),
    grid(
      columns: (1fr, 1fr, 1.15fr),
      column-gutter: 5mm,
      row-gutter: 3.5mm,
      ..(
        "hammer",
        "quill",
        "bed",
        "fruit",
        "coins",
        "points",
        "lantern",
        "refresh",
        "reputation",
      ).map(
        name => reminder(name, labels.at("do_" + name), labels.at("how_" + name), size: 7mm),
      ),
    ),
  )
}

#let keyword-sheet(sheet, (width, height)) = {
  picture("keyword", 0, 0, 14)
  area(17, 0, 80, 14, display(size: 26pt, labels.keywords), side: left + horizon)
  area(90, 0, width - 90, 14, text(fill: grey, labels.keywords_note), side: right + horizon)
  let half = calc.quo(sheet.lines, 2)
  for column in range(2) {
    area(column * 97, 18, 92, 246, side: top, table(
      columns: (52mm, ..(10mm,) * 4),
      rows: (7mm, ..(9.9mm,) * half),
      inset: (x: 2mm),
      align: center + horizon,
      stroke: (_, y) => if y > 0 { 0.4pt + night.lighten(60%) },
      fill: (x, y) => if x > 0 {
        if y == 0 { solid(team-colours.at(x - 1)) } else {
          tint(team-colours.at(x - 1), amount: 94%)
        }
      },
      table.cell(align: right + horizon, text(fill: grey, labels.player)),
      ..team-colours.enumerate().map(((seat, colour)) => bold(fill: on(colour), str(seat + 1))),
      ..for row in range(half) {
        let name = sheet.keywords.at(column * half + row, default: none)
        (if name != none { lettered(name, side: left) }, none, none, none, none)
      },
    ))
  }
}

// A heading is as tall as two rows.
#let record-section(section, y, width) = {
  let is-own = section.scope == "player"
  let sign = (player: "villager", world: "world", encounter: "cave").at(section.scope)
  picture(sign, 0, y + 8, 10)
  area(12, y + 7, 112, 12, side: left + horizon, stack(
    spacing: 1.8mm,
    display(size: 14pt, labels.at("records_" + section.scope)),
    text(fill: grey, labels.at(section.scope + "_note")),
  ))
  let boxes(row) = if is-own { (none,) * 4 } else {
    let tick = if row.most == none { box(width: 5mm, height: 5mm, stroke: 0.7pt + night) }
    (table.cell(colspan: 4, tick),)
  }
  let seats = team-colours
    .enumerate()
    .map(((seat, colour)) => table.cell(fill: solid(colour), bold(fill: on(colour), str(seat + 1))))
  area(0, y + 13, width, 7 + 10 * section.rows.len(), side: top, table(
    columns: (1fr, 14mm, ..(15mm,) * 4),
    rows: (7mm, 10mm),
    inset: (x: 2mm),
    align: center + horizon,
    stroke: (_, y) => if y > 0 { 0.4pt + night.lighten(60%) },
    fill: (x, y) => if x > 1 and y > 0 {
      tint(if is-own { team-colours.at(x - 2) } else { night }, amount: 94%)
    },
    ..if is-own {
      (table.cell(colspan: 2, align: right + horizon, text(fill: grey, labels.player)), ..seats)
    } else { (none,) * 6 },
    ..for row in section.rows {
      let range = if row.most != none { text(fill: grey, "0–" + str(row.most)) }
      (lettered(row.label, side: left), range, ..boxes(row))
    },
  ))
}

#let record-sheet(sheet, (width, height)) = {
  picture("tally", 0, 0, 14)
  area(17, 0, 80, 14, display(size: 26pt, labels.records), side: left + horizon)
  area(90, 0, width - 90, 14, text(fill: grey, labels.records_note), side: right + horizon)
  let y = 16
  for section in sheet.sections {
    record-section(section, y, width)
    y += 10 * (2 + section.rows.len())
  }
}

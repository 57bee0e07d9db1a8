// The encounter book. What stands on white is read aloud; what is shaded is the reader's alone.
#import "/printing/templates/style.typ": *
#import "scenery.typ": *
#show: printed

#let night = colours.night
#let (width, height) = data.paper
#let (margin, gutter) = (15, 7)
#set page(width: width * 1mm, height: height * 1mm)

#let cover = page(margin: 0pt, {
  let (wide, tall) = (width - 20, height - 20)
  area(
    10,
    10,
    wide,
    tall,
    side: top + left,
    fill: solid(colours.cream),
    stroke: edge(night),
    radius: 3mm,
    clip: true,
    {
      disc(wide - 38, 108, 15, none, fill: solid(colours.gold), stroke: edge(colours.gold))
      hills(
        wide,
        tall,
        (112, 100, 113, 107, 116),
        fill: tint(colours.leaf, amount: 62%),
        stroke: edge(colours.leaf),
      )
      hills(wide, tall, (122, 125, 122, 125), fill: tint(colours.leaf, amount: 22%), stroke: edge(
        colours.leaf,
      ))
      for (x, size, roof) in (
        (42, 21, colours.red),
        (68, 16, colours.blue),
        (127, 24, colours.amber),
      ) {
        cottage(x, 128, size, roof)
      }
      for (x, size) in ((17, 22), (87, 15), (102, 20), (156, 17), (172, 23)) { tree(x, 128, size) }
      hills(wide, tall, (133, 136, 132, 135, 133), fill: solid(colours.earth), stroke: edge(
        colours.earth,
      ))
      hills(wide, tall, (142, 138, 143, 139, 144, 140), fill: solid(night), stroke: edge(night))
      let floor = tall - 41
      cavern(wide / 2, floor, 80, floor - 150, layers: 6)
      for (across, name) in (
        (-64, "mushroom"),
        (-46, "pot"),
        (-32, "rope"),
        (33, "ore"),
        (48, "amethyst"),
        (65, "potion"),
      ) {
        picture(name, wide / 2 + across - 5.5, floor - 10.2, 11)
      }
      let kind = if data.draft { labels.kind + " · " + labels.draft } else { labels.kind }
      area(0, 13, wide, 8, caps(11pt, colours.red, kind))
      area((wide - 160) / 2, 24, 160, 52, lettered(data.cover.title))
      if data.cover.authors != none {
        area(0, 77, wide, 12, lettered(data.cover.authors, fill: grey))
      }
      if data.cover.blurb != none {
        area(0, floor + 5, wide, 31, lettered(data.cover.blurb, fill: on(night)))
      }
    },
  )
})

#let target(number) = label("paragraph-" + str(number))
// An amount stays on one line, unless it is a name too long for that.
#let amount(words) = if words.clusters().len() > 24 { bold(words) } else { box(bold(words)) }
#let span((role, words)) = {
  if role == "text" { words } else if role == "icon" { inline-icon(words) + "\u{a0}" } else if (
    role == "amount"
  ) { amount(words) } else if role == "keyword" { bold(fill: colours.violet, words) } else {
    link(target(words), bold(fill: colours.red, words))
  }
}
// An author's own rule may lack a full stop, so it has its lines to itself.
#let sentences(all) = {
  let by-hand(sentence) = sentence.first() == ("icon", "hand")
  for (position, sentence) in all.enumerate() {
    if position > 0 {
      if by-hand(sentence) or by-hand(all.at(position - 1)) { linebreak() } else { " " }
    }
    sentence.map(span).join()
  }
}
#let letter(number) = bold(size: 9.5pt, fill: colours.red, numbering("A", number))
#let explore(number) = box(bold(size: 10pt, str(number)) + h(0.1em) + inline-icon("lantern"))
// The unseen digit lets a face be searched for, copied and read out by a screen reader.
#let face(number) = box(width: 4.2mm, height: 0.7em, {
  place(center + horizon, text(fill: white.transparentize(100%), str(number)))
  place(horizon, icon("die-" + str(number), 4.2mm))
})
#let roll-table = box(inline-icon("die-5") + h(0.3em) + bold(size: 8.8pt, labels.roll_table))
#let shaded(body) = block(
  width: 100%,
  above: 3mm,
  below: 3mm,
  inset: (x: 2.4mm, y: 2.4mm),
  radius: (right: 1.5mm),
  fill: solid(rgb("#f1edf6")),
  stroke: (left: 0.9mm + night.lighten(30%), ..if low-ink { (rest: 0.4pt + grey) }),
  body,
)

// A word with a hyphen is easier to read aloud from one line.
#let prose(words) = if "-" in words {
  show regex("\\w+(-\\w+)+"): box
  words
} else { words }

#let choices(all) = block(above: 3mm, grid(
  columns: (auto, 1fr),
  column-gutter: 2mm,
  row-gutter: 2.8mm,
  ..for (position, choice) in all.enumerate() {
    let terms = if choice.terms.len() > 0 {
      linebreak() + sans(size: 8.8pt, sentences(choice.terms))
    }
    let numbers = choice.lanterns.chunks(4).map(some => box(some.map(explore).join(h(1.2mm))))
    if choice.table { numbers.push(roll-table) }
    let words = display(size: 9.5pt, prose(choice.text))
    // The empty box and the joiner keep the numbers on the right if they need a line of their own.
    for some in numbers { words += " " + box() + h(1fr) + sym.wj + some }
    (letter(position + 1), words + terms)
  },
))

#let outcomes(all) = shaded({
  set text(size: 8.8pt)
  block(
    below: 2mm,
    sticky: true,
    text(size: 7pt, inline-icon("secret")) + h(1mm) + caps(6.5pt, grey, labels.reader_only),
  )
  let has-faces = all.any(row => "faces" in row)
  let marks(row) = if "faces" in row {
    let faces = row.faces.chunks(3).map(some => some.map(face).join(h(0.2mm)))
    grid(
      columns: (..row.choices.map(_ => auto), auto),
      column-gutter: 1mm,
      ..row.choices.map(letter),
      stack(spacing: 2.2mm, ..faces),
    )
  } else {
    row.choices.map(letter).join(" ")
    if "lanterns" in row { h(1.2mm) + explore(row.lanterns) }
    if row.failed { " " + bold(fill: grey, labels.failure) }
  }
  let words(row) = (
    sentences(row.price),
    if row.text != "" { serif(size: 9pt, prose(row.text)) },
    sentences(row.rules),
  )
    .filter(part => part != none)
    .join(linebreak())
  if not has-faces and all.all(row => row.choices.len() == 0) {
    all.map(words).join()
  } else {
    for row in all {
      let cells = grid(
        columns: (if has-faces { 17mm } else { 11.5mm }, 1fr),
        column-gutter: 1mm,
        marks(row), words(row),
      )
      block(above: 3mm, below: 0pt, breakable: row.long, cells)
    }
  }
})

#let number-plate(number) = block(sticky: true, below: 2.6mm, grid(
  columns: (auto, 1fr),
  align: horizon,
  box(fill: solid(night), stroke: edge(night), radius: 1.5mm, inset: (x: 2.4mm, y: 1.7mm), bold(
    size: 14pt,
    fill: on(night),
    number,
  )),
  line(length: 100%, stroke: 0.7pt + night),
))
#let story(entry) = {
  if entry.redirects.len() > 0 {
    shaded(text(size: 8.8pt, entry.redirects.map(sentences).join(linebreak())))
  }
  block(serif(size: 10pt, prose(entry.text)))
  if entry.choices.len() > 0 { choices(entry.choices) }
  if entry.table { block(above: 3mm, roll-table) }
}

// What only some books use. Two topics fit under the example, and more have a page of their own.
#let topics-are-few = data.topics.len() <= 2
#let topics(icon-size) = for topic in data.topics {
  let words = serif(number-type: "lining", topic.text)
  block(breakable: false, above: 4.5mm, reminder(topic.icon, topic.head, words, size: icon-size))
}

#let how-to-read = page(margin: (x: margin * 1mm + 4mm, y: 18mm), {
  set text(size: 11pt)
  set par(leading: 0.56em)
  display(size: 26pt, labels.how_to_read)
  v(1mm)
  let plain(words) = ("text", words)
  let sample = (
    redirects: (((plain(labels.sample_redirect),),),),
    text: labels.sample_text,
    table: false,
    choices: (
      (text: labels.sample_roll, lanterns: (3, 5), table: false, terms: ()),
      (text: labels.sample_pay, lanterns: (), table: false, terms: ((plain(labels.sample_cost),),)),
    ),
    outcomes: (
      (choices: (1,), lanterns: 3, failed: false, rule: "low"),
      (choices: (1,), lanterns: 5, failed: false, rule: "high"),
      (choices: (1,), failed: true, rule: "fail"),
      (choices: (2,), failed: false, rule: "paid"),
    ).map(row => (
      row + (long: false, price: (), text: "", rules: ((plain(labels.at("sample_" + row.rule)),),))
    )),
  )
  grid(
    columns: (1fr, 76mm),
    column-gutter: 9mm,
    enum(
      numbering: step => bold(size: 12pt, fill: colours.red, str(step)),
      spacing: 5mm,
      body-indent: 3mm,
      ..range(1, 7).map(step => [#bold(labels.at("head_" + str(step))) #serif(labels.at(
          "step_" + str(step),
        ))]),
    ),
    {
      number-plate(labels.sample)
      story(sample)
      outcomes(sample.outcomes)
      v(3mm)
      serif(size: 9.5pt, fill: grey, labels.shading)
      if topics-are-few { text(size: 9.5pt, topics(6mm)) }
    },
  )
  v(7mm)
  display(size: 16pt, labels.signs)
  grid(
    columns: (1fr,) * 4,
    row-gutter: 2.5mm,
    ..data.legend.map(((name, words)) => grid(
      columns: 2,
      gutter: 2.5mm,
      align: horizon,
      icon(name, 8mm), words,
    )),
  )
  if not topics-are-few {
    pagebreak()
    display(size: 16pt, labels.in_this_book)
    topics(8mm)
  }
  v(1fr)
  set text(size: 8pt, fill: grey)
  line(length: 100%, stroke: 0.4pt + grey)
  for words in (..data.small_print, labels.credits) { par(words) }
})

// The numbers that begin on a page. Its header opens the range, and its footer draws it.
#let on-page = state("on-page", (first: none, last: none))
#let running-head = context {
  let (first, last) = on-page.get()
  let numbers = if first in (none, last) { str(last) } else { str(first) + "–" + str(last) }
  let parts = (text(size: 8.5pt, fill: grey, data.title), bold(size: 17pt, fill: night, numbers))
  let outside = if calc.odd(here().page()) { parts } else { parts.rev() }
  place(bottom, dy: (15.5 - height) * 1mm, outside.join(h(1fr)))
  place(bottom + center, dy: -8mm, text(
    size: 7pt,
    fill: grey,
    labels.page + " " + str(here().page()),
  ))
}

#cover
#how-to-read

#set page(
  margin: (x: margin * 1mm, top: 22mm, bottom: 16mm),
  columns: 2,
  header: on-page.update(range => (first: none, last: range.last)),
  footer: box(width: 100%, height: 100%, running-head),
)
#set columns(gutter: gutter * 1mm)
#set par(leading: 0.56em)
#show heading: it => number-plate(it.body)

#for entry in data.entries {
  let number = entry.number
  block(above: 7mm, below: 0pt, breakable: entry.long, {
    if entry.target [#heading(str(number))#target(number)] else { heading(str(number)) }
    on-page.update(range => (
      first: if range.first == none { number } else { range.first },
      last: number,
    ))
    story(entry)
  })
  if entry.outcomes.len() > 0 { outcomes(entry.outcomes) }
}

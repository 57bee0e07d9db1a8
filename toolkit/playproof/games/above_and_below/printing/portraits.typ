// Villagers' faces, put together from a few parts. An id always gives the same face.
#import "/printing/templates/style.typ": low-ink

#let shape(outline, fill) = {
  let paint = if low-ink and fill != "none" { "#fff" } else { fill }
  "<path d='" + outline + "' fill='" + paint + "'/>"
}
#let head = "M24 9c7 0 10 5 10 11s-4 11-10 11-10-5-10-11 3-11 10-11z"
#let shoulders = "M7 47c0-12 6-17 17-17s17 5 17 17z"
#let eyes = "<path d='M20 20v1M28 20v1' stroke-width='2.2'/>"
#let smile = shape("M21 25q3 2.5 6 0", "none")

#let skins = ("#f3cfae", "#d9a273", "#a9714a", "#ecbd98", "#855639")
#let hairs = ("#5a3b28", "#d9a441", "#3a3340", "#b5502e", "#d8d4d0")
#let clothes = ("#5b86c9", "#c9594a", "#6aa84f", "#e0a53c", "#8f6cc0", "#3f9c8f")
// What lies behind the head, and what lies over it.
#let hairstyles = (
  ("", "M13 19C12 3 36 3 35 19q-3-2-4-6-8 4-18 6z"),
  ("M12 19C11 2 37 2 36 19l2 15H10z", "M13 19C12 4 36 4 35 19q-8-1-11-7-3 6-11 7z"),
  ("M19 8a5 5 0 1 1 10 0z", "M13 19C12 4 36 4 35 19q-4-6-11-6t-11 6z"),
  ("", "M8 16q16-4 32 0l-7-4c-1-11-17-11-18 0z"),
  ("", "M14 20q3 5 10 3 7 2 10-3c2 19-22 19-20 0zM13 16c1-12 21-12 22 0q-11-5-22 0z"),
  ("M13 24a5 5 0 0 1-2-9 6 6 0 0 1 7-9 7 7 0 0 1 12 0 6 6 0 0 1 7 9 5 5 0 0 1-2 9z", ""),
  ("", "M13 16q1-12 13-11l11 3-4 3 2 5q-11-3-22 0z"),
)

#let person(id) = {
  let seed = array(bytes(id)).fold(7, (sum, byte) => calc.rem(sum * 31 + byte, 1050))
  let pick(options) = options.at(calc.rem(seed, options.len()))
  let (behind, over) = pick(hairstyles)
  let hair = hairs.at(calc.rem(calc.quo(seed, 5), hairs.len()))
  shape(behind, hair) + shape(shoulders, pick(clothes)) + shape("M19 30l5 8 5-8z", "#fbf0d5")
  shape(head, pick(skins)) + shape(over, hair) + eyes + smile
}

#let specials = (
  liquid-woman: {
    shape("M24 1C28 8 38 11 37 22q0 7 5 12H6q5-5 5-12C10 11 20 8 24 1z", "#3d8fc4")
    shape(shoulders, "#8fd0ee") + shape(head, "#bfe6f7") + eyes + smile
    shape("M12 41q3-3 6 0t6 0 6 0 6 0", "none")
  },
  glogo: {
    shape("M3 47c0-13 7-19 21-19s21 6 21 19z", "#8a6540")
    shape("M12 16 4 11l3 12 6 2M36 16l8-5-3 12-6 2", "#93b36a")
    shape("M24 8c10 0 13 7 13 14s-5 11-13 11-13-4-13-11S14 8 24 8z", "#93b36a") + eyes
    shape("M18 27h12M19 27l1-3 2 3M26 27l2-3 1 3", "#fff")
  },
  cave-cat: {
    shape("M11 47c0-12 4-18 13-18s13 6 13 18z", "#8d86a3")
    shape("M12 18 11 4l9 7h8l9-7-1 14c3 19-27 19-24 0z", "#8d86a3") + eyes
    shape("M22.5 24h3L24 26zM20 28q3 1 4-2 1 3 4 2", "#f2a0ae")
    shape("M16 24l-9-1M16 27l-8 2M32 24l9-1M32 27l8 2M24 39v8", "none")
  },
  metal-man: {
    shape("M24 10V5M8 47V34l4-3h24l4 3v13z", "#a9b2bf") + shape("M22 2h4v4h-4z", "#dc5140")
    shape("M10 17h28v7H10z", "#7f8896") + shape("M13 10h22v20H13z", "#c9d0da") + eyes
    shape("M19 25h10v2H19zM20 36h8v7h-8z", "#ffd95a")
  },
)

#let portrait(id, size) = {
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 48 48' stroke='#2b2433' "
  svg += "stroke-width='1.3' stroke-linecap='round' stroke-linejoin='round'>"
  svg += specials.at(id, default: person(id)) + "</svg>"
  image(bytes(svg), format: "svg", width: size, height: size)
}

// The parts of app/core/block.py.
#import "pencil.typ": blanks, boxes, clocks, tracks
#import "style.typ": capitals, chip, least, small-emblem

// A wrapped line hangs, so that each label stays easy to find.
#let entry(body) = par(hanging-indent: 0.87em, body)

#let pair((label, value)) = if label == "" { value } else [*#label*~#value]

#let strip(it, look) = {
  let cells = it.cells.map(((label, value)) => stack(
    spacing: 1.5pt + 2.5pt * look.air,
    align(center, text(size: look.figure, weight: "bold", value)),
    align(center, text(size: look.label, fill: look.muted, label)),
  ))
  let laid-out(columns) = block(above: 7pt * look.air, below: 2pt + 7pt * look.air, breakable: false, grid(
    columns: columns,
    row-gutter: 5pt,
    align: center,
    ..cells,
  ))
  let likely-widths = it.cells.map(((label, value)) => calc.max(0.55 * look.label * label.len(), 0.7 * look.figure * value.len()) + 3pt)
  // Measuring is slow, and most strips plainly fit.
  if calc.max(..likely-widths) * cells.len() <= look.room { return laid-out((1fr,) * cells.len()) }
  context {
    let widths = cells.map(each => measure(each).width + 3pt)
    let even = calc.max(..widths) * cells.len() <= look.room
    let across = if widths.sum() <= look.room { cells.len() } else { calc.ceil(cells.len() / 2) }
    laid-out(if even or across < cells.len() { (1fr,) * across } else { widths.map(each => each / 1pt * 1fr) })
  }
}

#let tiers(it, look) = {
  let range(words) = box(
    width: 100%,
    outset: (y: 0.5pt + 1.5pt * look.air),
    radius: 2pt,
    stroke: 0.6pt + look.ink,
    align(center, text(size: calc.max(least, look.text * 0.87), weight: "bold", words)),
  )
  // What cannot break must be sure to fit.
  let long = it.rows.len() > 3 or it.rows.flatten().join().len() > 300
  block(above: 2pt + 3pt * look.air, below: 3pt + 3pt * look.air, breakable: long, grid(
    columns: (3.3em, 1fr),
    column-gutter: 0.55em,
    row-gutter: 0.6em,
    ..it.rows.map(((words, outcome)) => (range(words), outcome)).flatten(),
  ))
}

#let ruled(it, look) = block(above: 5pt * look.air, below: 6pt * look.air, table(
  columns: (1fr,) + (auto,) * (it.headings.len() - 1),
  align: (x, _) => horizon + if x == 0 { left } else { right },
  stroke: (_, y) => if y > 0 { (top: look.hairline) },
  inset: (x, _) => (left: if x == 0 { 0pt } else { 1.5pt + 4.5pt * look.air }, y: 1.5pt + 1.5pt * look.air),
  table.header(..it.headings.map(each => text(fill: look.muted, each))),
  ..it.rows.flatten(),
))

#let scores(it, look) = block(above: 3pt + 4pt * look.air, below: 3pt + 4pt * look.air, grid(
  columns: (auto,) * it.cells.len(),
  column-gutter: 1fr,
  ..it.cells.map(((label, value)) => [#chip(look, label)~*#value*]),
))

#let section-heading(it, look) = block(
  width: 100%,
  sticky: true,
  below: 2pt + 4pt * look.air,
  inset: (bottom: 1.5pt + 1pt * look.air),
  stroke: (bottom: 0.6pt + look.accent),
  capitals(look, it.text, fill: look.accent),
)

#let ability(it, look) = {
  let labelled(pairs) = pairs.map(each => entry(pair(each))).join()
  let name = [#small-emblem(it.emblem, look, look.ink)#text(size: 1.06em, strong(it.name))]
  let roll = if it.roll != "" [#h(0.2em) #box(strong(it.roll))]
  let cost = if it.cost != "" [#h(0.2em) #chip(look, it.cost, fill: look.accent)]
  let sign(drawing) = box(width: 0.8em, height: 0.66em, place(center + horizon, drawing)) + "\u{a0}"
  let stroke = 0.6pt + look.muted
  let reach = (
    it.keywords,
    if it.distance == "" { "" } else { sign(polygon(stroke: stroke, (0em, 0.62em), (0.7em, 0.62em), (0em, 0em))) + it.distance },
    if it.target == "" { "" } else { sign(circle(radius: 0.36em, stroke: stroke, inset: 0pt, place(center + horizon, circle(radius: 0.12em, fill: look.muted)))) + it.target },
  ).filter(each => each != "")
  block(above: 4pt + 5pt * look.air, below: 0.4em + 0.22em * look.air, sticky: true, grid(
    columns: (1fr, auto),
    column-gutter: 4pt,
    entry(name + roll + cost), capitals(look, it.action),
  ))
  pad(left: 0.87em * look.air, {
    let opening = if reach != () { par(text(fill: look.muted, reach.join([#h(0.5em) ]))) } + labelled(it.before)
    // Its tiers never start a column or a card without it.
    if it.tiers != () and opening != none { block(sticky: true, opening) } else { opening }
    if it.tiers != () {
      v(1.5pt)
      show regex("\b[A-Z] ?< ?[\d−-]{1,3}"): potency => chip(look, potency)
      tiers((rows: it.tiers), look)
    }
    labelled(it.after)
  })
}

// A long note goes under its attack, so that the columns stay narrow.
#let attacks(it, look) = {
  let room = look.room / look.text
  let widest(field) = calc.max(..it.rows.map(each => each.at(field).len()))
  let is-wide = widest("name") + widest("bonus") + widest("damage") + widest("cost") > 1.6 * room
  let for-notes = 2.35 * room - widest("name") - widest("bonus") - widest("damage") - widest("cost") - 9
  let cells(each) = {
    let note = text(fill: look.muted, each.note)
    let is-beside = each.note.len() <= for-notes
    (
      [#small-emblem(each.emblem, look, look.ink)*#each.name*],
      text(size: 1.12em, strong(each.bonus)),
      strong(each.damage),
      if is-beside { note },
      if each.cost != "" { chip(look, each.cost, fill: look.accent) },
    )
    if not is-beside and each.note != "" { (grid.cell(colspan: 5, pad(left: 0.87em, note)),) }
  }
  block(above: 2pt + 4pt * look.air, below: 2pt + 4pt * look.air, grid(
    columns: if is-wide { (3fr, auto, 2fr, 0pt, auto) } else { (auto, auto, auto, 1fr, auto) },
    column-gutter: (0.8em, 0.8em, 0.8em, 0pt),
    row-gutter: 0.4em + 0.25em * look.air,
    align: (left + bottom, right + bottom, left + bottom, left + bottom, right + bottom),
    ..it.rows.map(cells).flatten(),
  ))
}

#let properties(it, look) = if it.at("is_quiet", default: false) {
  entry(text(fill: look.muted, it.pairs.map(each => each.filter(words => words != "").join("\u{a0}")).join("\u{a0}· ")))
} else { entry(it.pairs.map(pair).join(text(fill: look.muted, "\u{a0}· "))) }

#let trait(it, look) = {
  let name = if it.name == "" or it.name.last() in ".!?:" { it.name } else { it.name + "." }
  entry(small-emblem(it.at("emblem", default: ""), look, look.ink) + pair((name, it.text)))
}

#let drawers = (
  Heading: section-heading,
  Strip: strip,
  Scores: scores,
  Properties: properties,
  Trait: trait,
  Tiers: tiers,
  Ability: ability,
  Attacks: attacks,
  Table: ruled,
  Notes: (it, _) => par(text(style: "italic", it.text)),
  Boxes: boxes,
  Tracks: tracks,
  Clocks: clocks,
  Blanks: blanks,
)

#let part(it, look) = drawers.at(it.type)(it, look)

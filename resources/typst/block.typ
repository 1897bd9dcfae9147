// One stat block. Pages, cards and the window all use it.
#import "heads.typ": head
#import "parts.typ": part
#import "style.typ": gap, look-for

#let radius-of(look) = (line: 4pt, round: 10pt).at(look.frame, default: 0pt)

#let typeset(look, body) = {
  set text(size: look.text)
  set par(leading: 0.36em + 0.16em * look.air, spacing: 0.4em + 0.22em * look.air)
  body
}

#let section((n, parts), look) = {
  let is-headed = parts.first().type == "Heading"
  pad(x: look.side, block(
    width: 100%,
    inset: (top: if is-headed and n > 0 { 0.5pt + 2.5pt * look.air } else { 0.5pt + 5.5pt * look.air }, bottom: 0.5pt + 5.5pt * look.air),
    stroke: if n > 0 and not is-headed { (top: look.hairline) },
    parts.map(each => part(each, look)).join(),
  ))
}

#let sections(it, look) = it.sections.enumerate().map(each => section(each, look))

// A short section, such as a squad's lines, goes over whole. Measuring is slow, so a wordy one is taken as long.
#let breakable-section((n, parts), look) = context {
  let body = section((n, parts), look)
  let is-wordy = json.encode(parts, pretty: false).len() > 700
  block(breakable: is-wordy or measure(body, width: look.room + 2 * look.side).height > 80pt, body)
}

// The head, any `picture` and the sections. With a `key` they may break, and continue under the head.
#let stacked(it, look, key, head, picture: ()) = typeset(look, if key == none { stack(head, ..picture, ..sections(it, look)) } else {
  let rows = it.sections.enumerate().map(each => breakable-section(each, look))
  grid(columns: 100%, grid.header(pad(bottom: 2pt, head)), ..picture, ..rows)
})

#let frame-stroke(look) = {
  let line = if look.is-dark { look.hairline.paint } else { look.accent }
  (
    line: 0.7pt + line,
    round: 0.8pt + line,
    double: 0.7pt + look.accent,
    square: 0.8pt + if look.is-dark { look.muted } else { look.ink },
    rules: (y: if look.save-ink { 1pt } else { 2pt } + look.accent),
  ).at(look.frame)
}

// With a `key` of its own it may break.
#let stat-block(it, look, key: none) = {
  let look = look-for(it, look)
  let is-double = look.frame == "double" and not it.is_sheet
  if is-double { look.room -= 4pt } else if look.frame == "square" { look.room -= 0.8pt }
  let top = head(it, look, key, radius: radius-of(look))
  let body = stacked(it, look, key, top)
  let framed = block.with(width: 100%, breakable: key != none, radius: radius-of(look), stroke: if not it.is_sheet { frame-stroke(look) })
  // A head's fill would cover the inner half of the frame's line.
  let within = (square: (rest: 0.4pt), rules: (y: 1pt)).at(look.frame, default: (:))
  framed(spacing: gap, if is-double { pad(2pt, framed(body)) } else { pad(..within, body) })
}

// Each card as a page of its own size. card_sheets.typ lays them out for cutting.
#import "block.typ": frame-stroke, radius-of, sections, stacked, typeset
#import "heads.typ": head
#import "pages.typ": data, options
#import "style.typ": emblem, has-face, house-style, least, look-for, look-of, muted, portrait, sizes, tinted

#let (width, height) = json("sizes.json").card.map(each => each * 1mm)
#let poker = options.cards == "poker"
#let edge = if poker { 2mm } else { 3mm } // room for a crooked cut
#let inner = width - 2 * edge
#let trials = if poker { (sizes.roomy, sizes.tight, sizes.least) } else { (sizes.book, sizes.roomy, sizes.tight) }
#let tallest-shared-head = 52pt // a taller one is a very long name's, and no other card copies it
#let least-picture = 30pt
#let least-carried = 50pt // what goes on to a second card is worth that card

#show: house-style

#let cards = data.chapters.map(chapter => chapter.blocks.map(it => (it, chapter))).join()

// A card's head is never stacked, since its spare room goes to a larger picture.
#let look-at((it, chapter), trial) = {
  let look = look-for(it, look-of(trials.at(trial), chapter.style, inner, save-ink: options.save_ink))
  look + (air: calc.min(look.air, 0.95))
}

#let foot(chapter, count) = block(width: 100%, inset: (x: 5.5pt), text(size: least, fill: muted, grid(
  columns: (1fr, 2.4em),
  align: (left, right + bottom),
  par(leading: 0.35em, chapter.leader), count,
)))

#let height-of(body) = measure(body, width: inner).height
#let foot-height(chapter) = height-of(foot(chapter, none)) + 5pt
#let head-height(card, trial) = height-of(typeset(look-at(card, trial), head(card.first(), look-at(card, trial), none)))
#let shared-head(trial) = calc.max(0pt, ..cards.map(card => head-height(card, trial)).filter(each => each <= tallest-shared-head))

// What is left of one card, which is below 0 if the block needs more.
#let spare(card, trial, head) = {
  let (it, chapter) = card
  let look = look-at(card, trial)
  let body = height-of(typeset(look, stack(..sections(it, look))))
  height - 2 * edge - foot-height(chapter) - calc.max(head, head-height(card, trial)) - body - 0.5pt
}

// All share the largest type that needs no more cards than the smallest does.
#let shared-trial() = {
  let last = trials.len() - 1
  let heads = range(last + 1).map(shared-head)
  let trial = 0
  for card in cards {
    if trial == last { break }
    let fitting = range(trial, last + 1).find(each => spare(card, each, heads.at(each)) >= 0pt)
    trial = if fitting == none { calc.max(trial, 1) } else { fitting }
  }
  (trial, heads.at(trial))
}

#let picture(it, look, height) = block(width: 100%, height: height, inset: (x: look.side, top: 3pt), {
  let (wide, high) = (look.room, height - 3pt)
  if it.portrait != "" {
    align(center, portrait(it, calc.min(wide, 1.5 * high), high, 3pt))
  } else {
    let drawing = emblem(it.emblem, calc.min(0.86 * high, 0.7 * wide), if look.save-ink { look.accent.lighten(60%) } else { look.accent })
    block(width: wide, height: high, radius: 3pt, fill: tinted(look.fill, look, 9%), place(center + horizon, drawing))
  }
})

#context {
  let (trial, shared) = shared-trial()
  for (number, card) in cards.enumerate() {
    let (it, chapter) = card
    let look = look-at(card, trial)
    let left = spare(card, trial, shared)
    let key = if left < 0pt { str(number) }
    let picture-height = if not has-face(it) { 0pt } else if left >= least-picture {
      calc.min(left - 3pt, 0.8 * look.room)
    } else if -least-carried < left and left < 0pt { least-carried } else { 0pt }
    let radius = radius-of(look)
    let head-look = if picture-height > 0pt { look + (face: 0pt) } else { look }
    let top = head(it, head-look, key, height: calc.max(shared, head-height(card, trial)), radius: radius)
    let pictured = if picture-height > 0pt { (picture(it, look, picture-height),) } else { () }
    let count = if key != none { context [#counter(key).get().first()/#counter(key).final().first()] }
    let stroke = if look.frame == "rules" { 0.7pt + look.accent } else { frame-stroke(look) }
    page(
      width: width,
      height: height,
      fill: none,
      margin: (rest: edge, bottom: edge + foot-height(chapter)),
      foreground: rect(width: inner, height: height - 2 * edge, radius: radius, stroke: stroke),
      footer: foot(chapter, count),
      footer-descent: 0pt,
      heading(str(number)) + stacked(it, look, key, top, picture: pictured),
    )
  }
}

# yaml-language-server: $schema=../public/ruleset.schema.json
# An example of a Hexmarch ruleset. Import it on the Rules tab, or give its path as the ruleset of a trip file.

version: 1
id: jungle-crawl
name: Jungle crawl
summary: For a hex a day through rain, insects and fever.
hexMiles: 10

day:
  periods:
    morning: { name: Morning, hours: 4, marching: true }
    afternoon: { name: Afternoon, hours: 4, marching: true }
    evening: { name: Evening, hours: 4 }
    night: { name: Night, hours: 12 }
  forcedMarchDc: 10

# The normal pace is one hex a day in any land. Going slower helps the Navigator, and going faster hinders.
speed:
  by: pace
  slowed: halve
  paces:
    fast: { name: Fast, milesADay: 12.5, checks: [{ gives: -5, roles: [navigator] }], hurried: true }
    normal: { name: Normal, milesADay: 10 }
    slow: { name: Slow, milesADay: 7.5, checks: [{ gives: 5, roles: [navigator] }], leisurely: true }

# A canoe makes two hexes a day on a river or lake, whichever way the water flows.
vessels:
  kinds:
    canoe: { name: Canoe, glyph: canoe, milesAnHour: 2.5, hours: 8, crew: 1, passengers: 5, price: 500, portable: true }
  current: 0
  upstream: 1
  storm: 1

# One roll each morning. A party that fails walks into the wrong hex, and is not told.
navigation: { role: navigator, every: day, failure: drift, hoursLost: 2, onRoads: false }

# Two gallons each a day, and the rivers are not fit to fill the skins from.
sustenance:
  food: 1
  water: 2
  riversRefill: false
  riverWater: [{ do: afflict, affliction: river-sickness }]

supplies:
  rain-catchers:
    name: Rain catchers
    unit: catchers
    price: 10
    start: 2
    daily: [{ does: gain, amount: 2, of: water, per: item, weather: [rain, storm, gale, hurricane] }]
  salve:
    name: Insect salve
    unit: doses
    price: 1
    start: 40
    daily: [{ does: use, amount: 1, per: traveller }]
    without: [{ do: afflict, affliction: fever }]
  # With no unit, a supply is not kept in store. The purse is counted in silver, so this is 5 gp a day.
  guide:
    name: Guide’s wage
    daily: [{ does: use, amount: 50, of: purse, per: party }]
    without:
      - do: ask-gm
        words: The guide has not been paid, and may leave.

afflictions:
  fever:
    name: Fever
    save: { ability: con, dc: 11 }
    stopsRest: true
    endingSave: { ability: con, dc: 11 }
  river-sickness:
    name: River sickness
    save: { ability: con, dc: 12 }
    checks: [{ gives: disadvantage }]
    endingSave: { ability: con, dc: 12 }

# Three checks a day. Each rolls your own table for the terrain, or draws a built-in encounter if there is none.
encounters:
  checks:
    wandering: { when: [morning, afternoon, night], chance: { dice: 1d20, from: 16, to: 20 }, brings: table }
  bands:
    brutal-ambush: { from: 1, to: 5 }
    difficult: { from: 6, to: 20 }
    moderate: { from: 21, to: 40 }
    easy: { from: 41, to: 50 }
    nothing: { from: 51, to: 70 }
    slightly-positive: { from: 71, to: 90 }
    positive: { from: 91, to: 95 }
    very-positive: { from: 96, to: 99 }
    extremely-positive: { from: 100, to: 100 }
  passiveLookouts: true

roles:
  navigator:
    name: Navigator
    glyph: compass
    most: 1
    check: { skills: [survival] }
    onlyPassing: true
    busy: true
    travelling:
      text: Keep the party from getting lost.
  forager:
    name: Forager
    glyph: berries-bowl
    check: { skills: [survival] }
    unhurried: true
    busy: true
    travelling:
      text: Find food and water.
      dc: forage
      success: [{ do: forage, water: gallons }]
    camp:
      text: Find food and water.
      dc: forage
      success: [{ do: forage, water: gallons }]
  tracker:
    name: Tracker
    glyph: paw-print
    check: { skills: [survival] }
    busy: true
    travelling:
      text: Read the signs of what is ahead.
      dc: search
      success: [{ do: clue }]
    camp:
      text: Learn what lives in this hex.
      dc: search
      success: [{ do: clue }]
  lookout:
    name: Lookout
    glyph: spyglass
    travelling:
      text: Watch for danger, with your passive Perception.
    camp:
      text: Watch over the camp, with your passive Perception.

exploring: { widths: 3, xpPercent: 20, silver: 30 }
exhaustion: { armour: false, restNeedsCamp: false }

# No land is slower than another, and only the coast is easy to find your way along.
terrains:
  plains: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 10, distance: 6d6 }
  farmland: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 10, distance: 6d6 }
  prairie: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 10, distance: 6d6 }
  coast: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 10, forageDc: 10, distance: 6d6 }
  light-forest: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 10, distance: 2d8 }
  medium-forest: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 10, distance: 2d8 }
  deep-forest: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 10, distance: 2d8 }
  jungle: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 10, distance: 2d8 }
  hills: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 15, distance: 6d6 }
  rugged-hills: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 15, distance: 6d6 }
  moor: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 15, distance: 6d6 }
  swamp: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 15, distance: 2d8 }
  mountains: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, distance: 6d6 }
  tundra: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, distance: 6d6 }
  caverns: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, distance: 2d8 }
  city: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, distance: 2d8 }
  barren-hills:
    { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 15, dry: true, distance: 6d6 }
  high-mountains:
    { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, dry: true, distance: 6d6 }
  desert: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, dry: true, distance: 6d6 }
  wasteland: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, dry: true, distance: 6d6 }
  desolation: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 20, dry: true, distance: 6d6 }
  water: { speed: { trackless: 1, road: 1, highway: 1 }, navigationDc: 15, forageDc: 15, dry: true, distance: 6d6 }

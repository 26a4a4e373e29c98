/** What a creature is at when it is met. Each row holds for one creature or many. */
interface Doing {
  /** Read aloud, after "You see wolves,". */
  seen: string;
  clue: string;
  doing: string;
}

/** The tables for one type of creature. Any doing can go with any want. */
interface CreatureType {
  glyph: string;
  signs: readonly string[];
  sightings: readonly string[];
  doings: readonly Doing[];
  /** Doings that lie in wait. */
  ambushes: readonly Doing[];
  wants: readonly { wants: string; wayThrough: string }[];
}

export const CREATURE_TYPES = {
  /** Beasts and monsters that live by killing, and do not speak. */
  hunter: {
    glyph: 'wolf-head',
    signs: [
      'There is a rank smell of old meat.',
      'Every small creature nearby has gone silent.',
      'You hear a bone crack.',
    ],
    sightings: [
      'Something moves, low and smooth, and stops when you look.',
      'Eyes catch the light, and do not blink.',
      'A shape that you took for a stone lifts its head.',
    ],
    doings: [
      {
        seen: 'crouched over a fresh kill that still wears a saddle',
        clue: 'The rider got away on foot, bleeding, less than an hour ago.',
        doing: 'Feeding, and ready to defend the carcass.',
      },
      {
        seen: 'gaunt with hunger and coming straight on',
        clue: 'The droppings here are full of bark and leather.',
        doing: 'Starving, since the usual prey moved away.',
      },
      {
        seen: 'standing between you and a hole from which something mews',
        clue: 'Scraps of food have been carried this way, many times.',
        doing: 'Guarding a den with young in it.',
      },
      {
        seen: 'trailing a snare that has cut down to the bone',
        clue: 'One print in each set is dragged, and spotted with blood.',
        doing: 'Lashing out in pain at anything near.',
      },
      {
        seen: 'circling a rock with a frightened trapper on top',
        clue: 'A dropped bow lies here, with its string broken.',
        doing: 'Waiting for cornered prey to tire.',
      },
      {
        seen: 'scorched along one side and snapping at every sound',
        clue: 'The tracks run dead straight, away from something.',
        doing: 'Looking for new ground, after being driven from a lair.',
      },
    ],
    ambushes: [
      {
        seen: 'already behind you, and gathering to spring',
        clue: 'Your own trail has other prints on top of it.',
        doing: 'Stalking whoever comes last in line.',
      },
      {
        seen: 'bursting from cover beside a pool of water',
        clue: 'Many tracks lead to the water, and fewer lead away.',
        doing: 'Waiting where thirst brings prey.',
      },
      {
        seen: 'rising from among the bones of other travellers',
        clue: 'The remains here are all of people, and of different ages.',
        doing: 'Hunting people, having learned how slow they are.',
      },
    ],
    wants: [
      { wants: 'An easy meal.', wayThrough: 'Throw down 10 lb of food and back away while it is eaten.' },
      {
        wants: 'Room, and no surprises.',
        wayThrough: 'Keep together, make no sudden move and go round (Animal Handling DC 13).',
      },
      {
        wants: 'To pick off the smallest of you, or an animal.',
        wayThrough: 'Put the weakest in the middle and look large (Intimidation DC 13).',
      },
      {
        wants: 'Meat, but not at the price of a burn.',
        wayThrough: 'Carry fire in plain view. One torch for every two travellers is enough.',
      },
      {
        wants: 'A fight that is already won.',
        wayThrough: 'The first solid wound ends it. So does a loud enough noise, made by surprise.',
      },
    ],
  },
  /** Beasts that eat no meat, and are dangerous when crossed. */
  grazer: {
    glyph: 'bison',
    signs: [
      'You smell fresh dung.',
      'There is a heavy snort, close by.',
      'Everything green here has been cropped or trampled.',
    ],
    sightings: [
      'A broad back shifts, and a head comes up.',
      'Something heavy turns side on, to show you its size.',
      'A bulky shape stamps, twice.',
    ],
    doings: [
      {
        seen: 'pawing the earth, with a newborn lying just behind',
        clue: 'There is afterbirth here, still wet.',
        doing: 'Shielding a calf that cannot yet stand.',
      },
      {
        seen: 'red-eyed and slashing at the bushes',
        clue: 'The scrapes and gouges here are all from the last two days.',
        doing: 'Challenging all comers in the rut.',
      },
      {
        seen: 'planted squarely in front of the only water',
        clue: 'The mud is churned deep, and other animals are waiting well back.',
        doing: 'Holding a waterhole against everyone.',
      },
      {
        seen: 'wheeling about with a hunter’s arrows still hanging in the hide',
        clue: 'A blood trail crosses yours, with boot prints following it.',
        doing: 'Turning at bay after a long chase.',
      },
      {
        seen: 'staggering and dripping green froth',
        clue: 'A patch of a poisonous weed has been grazed to the roots.',
        doing: 'Maddened by bad fodder.',
      },
      {
        seen: 'standing over a dead companion and nudging it',
        clue: 'Scavengers have come close several times, and been driven off.',
        doing: 'Keeping everything away from a body.',
      },
    ],
    ambushes: [
      {
        seen: 'heaving up out of a wallow almost under your feet',
        clue: 'Flies hang in a column over one hollow.',
        doing: 'Startled out of sleep.',
      },
      {
        seen: 'breaking from cover at a full run',
        clue: 'Something with claws has been working round upwind.',
        doing: 'Bolting from a predator, straight through you.',
      },
      {
        seen: 'charging from the side with no warning',
        clue: 'The trail loops back to overlook itself.',
        doing: 'Doubling back on a pursuer, and mistaking you for it.',
      },
    ],
    wants: [
      { wants: 'Distance.', wayThrough: 'Give way at once and go round, which takes half an hour.' },
      { wants: 'A clear way out.', wayThrough: 'Open your line and stand still. Whoever blocks the gap is charged.' },
      {
        wants: 'To win the contest of looks.',
        wayThrough: 'Lower your heads and back off slowly (Animal Handling DC 12).',
      },
      {
        wants: 'To be rid of the smell of you.',
        wayThrough: 'Get downwind and keep low (Stealth DC 12). Poor eyes do the rest.',
      },
      { wants: 'Something to hit.', wayThrough: 'Hang a cloak on a stick and leave it to be trampled.' },
    ],
  },
  /** Beasts of the open sea. */
  swimmer: {
    glyph: 'shark-fin',
    signs: [
      'Small fish are leaping clear of the water, all in one direction.',
      'A smooth patch wells up on the surface, and then a nearer one.',
      'Seabirds rise off the water together.',
    ],
    sightings: [
      'A long shadow passes below, and turns.',
      'Something breaks the surface and slides under again.',
      'A wake is curving towards you, with nothing at the head of it.',
    ],
    doings: [
      {
        seen: 'tearing at a dead whale in a spreading slick',
        clue: 'The water is greasy for a mile downwind.',
        doing: 'Feeding, and striking at anything near the carcass.',
      },
      {
        seen: 'thrashing in a tangle of old net',
        clue: 'Cork floats keep vanishing and bobbing up.',
        doing: 'Fighting a net, and tiring.',
      },
      {
        seen: 'circling a hatch cover with a sailor lying on it',
        clue: 'Fresh wreckage is strung out along the current.',
        doing: 'Waiting for a castaway to slip.',
      },
      {
        seen: 'driving a shoal straight at you',
        clue: 'The fish are packed into a ball, and the ball is moving.',
        doing: 'Using you as a wall to trap fish against.',
      },
      {
        seen: 'keeping between you and something small and pale',
        clue: 'Whatever swims here keeps returning to one spot.',
        doing: 'Guarding newborn young.',
      },
      {
        seen: 'ringed with fresh sucker marks and swimming blindly',
        clue: 'Creatures of the deep water are floating here, dead.',
        doing: 'Fleeing something far larger, below.',
      },
    ],
    ambushes: [
      {
        seen: 'coming straight up from underneath',
        clue: 'The water below is darker in one place, and the place is growing.',
        doing: 'Attacking from the deep, by your outline.',
      },
      {
        seen: 'sliding out from under a raft of weed',
        clue: 'No bird will settle on that weed.',
        doing: 'Hunting from cover.',
      },
      {
        seen: 'closing fast from astern',
        clue: 'Something has kept the same distance behind you for hours.',
        doing: 'Following for scraps, and grown bold.',
      },
    ],
    wants: [
      { wants: 'Food.', wayThrough: 'Throw 10 lb of meat or fish well to one side, and go the other way.' },
      {
        wants: 'To find out whether you can be eaten.',
        wayThrough: 'Meet the first nudge with a hard blow on the snout (AC 13), and there is no second.',
      },
      { wants: 'An end to the splashing.', wayThrough: 'Drift in silence for ten minutes (Stealth DC 12).' },
      {
        wants: 'Whatever is glittering.',
        wayThrough: 'Cover your metal, and drop something bright to be chased down.',
      },
      {
        wants: 'The source of the blood in the water.',
        wayThrough: 'Bind every wound, and let a bloody rag float off on a plank.',
      },
    ],
  },
  /** Those that live in the sea, and can be bargained with. */
  deep: {
    glyph: 'trident',
    signs: [
      'A conch sounds, from under the water.',
      'The swell goes flat, all at once.',
      'Something knocks three times, below the surface.',
    ],
    sightings: [
      'A head rises from the water, and studies you.',
      'Something is keeping pace with you, just under the surface.',
      'The water parts over a shape that is clearly waiting.',
    ],
    doings: [
      {
        seen: 'hauling a sea chest up out of a wreck',
        clue: 'A masthead shows between the waves.',
        doing: 'Stripping a ship that sank last night.',
      },
      {
        seen: 'barring the way beside a line of floating skulls',
        clue: 'The markers are moored, and evenly spaced.',
        doing: 'Keeping a border that is on no chart.',
      },
      {
        seen: 'towing a boat with a bound fisherman in it',
        clue: 'A cut net drifts here, with something not quite a fish dead in it.',
        doing: 'Taking a prisoner to be judged.',
      },
      {
        seen: 'holding up a harpoon for you to look at',
        clue: 'The weapon bears a maker’s mark from the nearest port.',
        doing: 'Searching for whoever threw it.',
      },
      {
        seen: 'scarred and weary, and far from any home water',
        clue: 'The sea to the south has turned a sick yellow.',
        doing: 'Looking for somewhere new to live.',
      },
      {
        seen: 'singing over a body wrapped in weed',
        clue: 'Shells have been set afloat in a ring.',
        doing: 'Holding a funeral that you have disturbed.',
      },
    ],
    ambushes: [
      {
        seen: 'rising behind a drifting, empty boat',
        clue: 'The boat is not moving with the wind.',
        doing: 'Using a derelict as bait.',
      },
      {
        seen: 'surfacing from directly beneath you',
        clue: 'A line of bubbles has followed you for a mile.',
        doing: 'Raiding whatever crosses this water.',
      },
      {
        seen: 'coming out of a fog that was not there before',
        clue: 'The fog lies in one patch, and moves against the breeze.',
        doing: 'Taking captives to question.',
      },
    ],
    wants: [
      {
        wants: 'A toll, in forged metal.',
        wayThrough: 'Hand over steel worth a tenth of what you carry, with good grace.',
      },
      {
        wants: 'News of the land and its fleets.',
        wayThrough: 'Answer truthfully for ten minutes. A lie that is caught (Deception DC 15) ends the talk.',
      },
      {
        wants: 'An oath that you will take nothing from this water.',
        wayThrough: 'Swear it, and do no fishing for three days. You will be watched.',
      },
      {
        wants: 'A message carried to someone ashore.',
        wayThrough: 'Agree, and accept a token that drips until it has been delivered.',
      },
      {
        wants: 'To be feared.',
        wayThrough: 'Lower your weapons and ask leave to pass, in the humblest words (Persuasion DC 14).',
      },
    ],
  },
  /** People of every kind who go armed. */
  folk: {
    glyph: 'hood',
    signs: [
      'You smell the smoke of a fire that has just been put out.',
      'There is a low whistle, which is not a bird’s.',
      'Metal clinks, and somebody hushes it.',
    ],
    sightings: [
      'Somebody is standing very still, watching you.',
      'You catch the outline of a head and shoulders, and a hand going to a belt.',
      'There is movement ahead, upright and wary.',
    ],
    doings: [
      {
        seen: 'leading a prisoner on a rope',
        clue: 'The prisoner has been dropping threads from a sleeve.',
        doing: 'Taking a captive to be sold or ransomed.',
      },
      {
        seen: 'going through a dead traveller’s pack',
        clue: 'The body was cold before these footprints reached it.',
        doing: 'Looting, and afraid of being blamed.',
      },
      {
        seen: 'bandaged and hollow-eyed, with a weapon already out',
        clue: 'Gear has been thrown away, piece by piece, along this trail.',
        doing: 'Retreating from a fight that went badly.',
      },
      {
        seen: 'standing over a half-dug hole',
        clue: 'Paces have been measured out from a marked stone.',
        doing: 'Digging up something that belongs to another.',
      },
      {
        seen: 'holding up a hand for you to stop',
        clue: 'A mark of ownership has been freshly cut nearby.',
        doing: 'Keeping strangers out, on a patron’s orders.',
      },
      {
        seen: 'casting about for a trail',
        clue: 'A barefoot person passed here, an hour earlier.',
        doing: 'Hunting a runaway.',
      },
    ],
    ambushes: [
      {
        seen: 'stepping out of hiding at the narrowest place',
        clue: 'Cover has been cut and moved to where none grew.',
        doing: 'Waiting to rob whoever comes.',
      },
      {
        seen: 'throwing off a blanket where a sick beggar seemed to lie',
        clue: 'The bundle ahead has very good boots.',
        doing: 'Luring the charitable within reach.',
      },
      {
        seen: 'closing in from behind',
        clue: 'Someone has been asking about you, and has found your trail.',
        doing: 'Paid to stop you, or people very like you.',
      },
    ],
    wants: [
      {
        wants: 'Money.',
        wayThrough:
          'Pay 5 gp a head for each level of the party, or show that the fight would cost more (Intimidation DC 14).',
      },
      {
        wants: 'Food, more than pride will admit.',
        wayThrough: 'Offer a meal before it is demanded. It buys peace and the news of the district.',
      },
      {
        wants: 'No witnesses.',
        wayThrough:
          'Swear silence convincingly (Persuasion DC 15), or claim that friends are close behind (Deception DC 13).',
      },
      {
        wants: 'To know who you are and who sent you.',
        wayThrough: 'Give a plain account and let your packs be searched.',
      },
      { wants: 'A better employer.', wayThrough: 'Make an offer. A week’s pay in advance buys a week’s loyalty.' },
    ],
  },
  /** Giants and their kin. */
  giant: {
    glyph: 'giant',
    signs: [
      'You feel a footstep before you hear it.',
      'There is a smell of smoke, sweat and mutton.',
      'A boulder lies in a fresh dent.',
    ],
    sightings: [
      'Something much too tall straightens up.',
      'A great shoulder moves, where you thought there was only rock.',
      'A shape looms, and goes on looming.',
    ],
    doings: [
      {
        seen: 'carrying a sack that kicks',
        clue: 'A shepherd’s crook lies here, snapped like a straw.',
        doing: 'Taking home a raid’s catch, shepherd included.',
      },
      {
        seen: 'piling boulders into a cairn',
        clue: 'Something twenty feet long was dragged here with care.',
        doing: 'Burying kin, killed by people of your size.',
      },
      {
        seen: 'pulling a wagon apart to see what is inside',
        clue: 'The carters ran off, and are watching from hiding.',
        doing: 'Searching for something that was stolen.',
      },
      {
        seen: 'limping, with a broken lance in one thigh',
        clue: 'The strides shorten as the trail goes on.',
        doing: 'Going home from a lost fight.',
      },
      {
        seen: 'setting up a stone with a handprint on it',
        clue: 'More such stones stand in a line behind.',
        doing: 'Claiming new ground.',
      },
      {
        seen: 'bellowing a name, again and again',
        clue: 'A smaller set of huge prints wanders off alone.',
        doing: 'Looking for a lost child.',
      },
    ],
    ambushes: [
      {
        seen: 'rising from behind the rocks with a stone in each hand',
        clue: 'Throwing stones have been stacked ready.',
        doing: 'Waiting for a caravan.',
      },
      {
        seen: 'getting up from what you took for a mound',
        clue: 'The mound rises and falls.',
        doing: 'Lying up after a night’s raiding.',
      },
      {
        seen: 'stepping across the way behind you',
        clue: 'The path has been walled on both sides, to make a funnel.',
        doing: 'Driving travellers into a pen.',
      },
    ],
    wants: [
      { wants: 'A great deal of food.', wayThrough: 'Give up 30 lb of it, or tell where a herd can be found.' },
      { wants: 'Respect.', wayThrough: 'Give your names and lineage, ask for the same, and listen to all of it.' },
      {
        wants: 'A contest.',
        wayThrough: 'Propose one that is not of strength, and stake something. A fair loss is honoured.',
      },
      {
        wants: 'Small hands, for a task that big ones cannot do.',
        wayThrough: 'Spend an hour on a knot, a lock or a splinter (Sleight of Hand DC 13).',
      },
      {
        wants: 'Tribute.',
        wayThrough: 'Offer the largest and brightest thing you have. Its real worth does not matter.',
      },
    ],
  },
  /** Dragons of every age and colour. */
  dragon: {
    glyph: 'dragon-head',
    signs: [
      'There is a sharp, chemical taste in the air.',
      'You hear a crack like a sail filling.',
      'A scale lies here, with the root still wet.',
    ],
    sightings: [
      'A long neck lifts, and turns your way.',
      'Something folds its wings.',
      'A ridge of spines slides past, behind cover.',
    ],
    doings: [
      {
        seen: 'standing over a slaughtered ox and eating only the heart',
        clue: 'Other carcasses lie about, hardly touched.',
        doing: 'Feeding, wastefully, as a warning to the district.',
      },
      {
        seen: 'sorting through the wreck of a strongbox',
        clue: 'The copper has been thrown aside.',
        doing: 'Counting the day’s takings.',
      },
      {
        seen: 'breathing in the scent of a single boot print',
        clue: 'Someone passed here with a heavy sack, running.',
        doing: 'Tracking a thief.',
      },
      {
        seen: 'holding one torn wing stiffly out',
        clue: 'Two kinds of scale lie scattered here.',
        doing: 'Recovering from a fight with a rival.',
      },
      {
        seen: 'scoring a mark deep into the rock',
        clue: 'An older mark has been clawed out.',
        doing: 'Taking over another’s range.',
      },
      {
        seen: 'questioning a kneeling, white-faced messenger',
        clue: 'Opened letters are blowing about.',
        doing: 'Learning who in the country is rich.',
      },
    ],
    ambushes: [
      {
        seen: 'dropping on you from above',
        clue: 'The bones here were broken by a fall.',
        doing: 'Hunting from a height.',
      },
      {
        seen: 'uncoiling from behind a scatter of gold',
        clue: 'The coins lie too evenly to have been spilled.',
        doing: 'Baiting the greedy.',
      },
      {
        seen: 'opening an eye, very close beside you',
        clue: 'The stones here are the wrong temperature.',
        doing: 'Eavesdropping on your plans.',
      },
    ],
    wants: [
      {
        wants: 'The finest thing that you own.',
        wayThrough: 'Give it, or pass off the second finest as the first (Deception DC 16).',
      },
      {
        wants: 'Praise, from someone who has seen other dragons.',
        wayThrough: 'Flatter with particulars (Persuasion DC 15). Anything general is an insult.',
      },
      { wants: 'A secret worth having.', wayThrough: 'Tell one that is true, and that somebody powerful wants kept.' },
      {
        wants: 'An agent in the nearest town.',
        wayThrough: 'Accept an errand there. It will be checked on within the month.',
      },
      { wants: 'To be talked about.', wayThrough: 'Promise to carry the name and the warning to three settlements.' },
    ],
  },
  /** The dead that walk. */
  undead: {
    glyph: 'skeleton',
    signs: [
      'The air turns cold, and smells of turned earth.',
      'Your animals, and then your own legs, refuse to go on.',
      'Every flame shrinks to a bead.',
    ],
    sightings: [
      'Something stands there that is not breathing.',
      'A figure turns its head, further than it should.',
      'There is a shape like a person’s, and it moves wrongly.',
    ],
    doings: [
      {
        seen: 'clawing at a grave from the outside',
        clue: 'The name on the marker has been chiselled off.',
        doing: 'Trying to get back into a grave that another now fills.',
      },
      {
        seen: 'pacing a path worn knee deep',
        clue: 'The path ends at the footings of a vanished gate.',
        doing: 'Keeping a watch that was never stood down.',
      },
      {
        seen: 'following a trail of dropped grave goods',
        clue: 'A robber passed this way, two days ago.',
        doing: 'Going after what was taken from a tomb.',
      },
      {
        seen: 'dragging a length of broken chain',
        clue: 'A chalk circle nearby has a dead conjuror in it.',
        doing: 'Wandering, masterless.',
      },
      {
        seen: 'bent over someone who is still moving',
        clue: 'A lantern lies here, still warm.',
        doing: 'Draining a traveller who could yet be saved.',
      },
      {
        seen: 'trudging on with a bundle held close',
        clue: 'The clothes are of a town that was burnt long ago.',
        doing: 'Trying to get home.',
      },
    ],
    ambushes: [
      {
        seen: 'rising from the earth at your feet',
        clue: 'The soil is sunken in long, narrow patches.',
        doing: 'Lying where no rites were said.',
      },
      {
        seen: 'stirring among what you took for ordinary corpses',
        clue: 'No scavenger has touched these bodies.',
        doing: 'Waiting for someone to come and rob the dead.',
      },
      {
        seen: 'close behind you, and in step',
        clue: 'Your party has been leaving too many tracks.',
        doing: 'Following the warmth of the living.',
      },
    ],
    wants: [
      { wants: 'Proper burial.', wayThrough: 'Begin the rites aloud (Religion DC 13). Finishing them takes an hour.' },
      { wants: 'Warmth.', wayThrough: 'Build a large fire and leave it. It holds the dead until it burns out.' },
      {
        wants: 'To be called by name.',
        wayThrough: 'Find the name on a ring, a tag or a stone (Investigation DC 14), and speak it.',
      },
      {
        wants: 'The living gone from this place.',
        wayThrough: 'Retreat the way you came. The pursuit stops at an old boundary, 300 feet off.',
      },
      {
        wants: 'The fare for the crossing.',
        wayThrough: 'Throw down two coins for each of the dead, and do not look back.',
      },
    ],
  },
  /** Devils, demons and their hounds. */
  fiend: {
    glyph: 'devil-mask',
    signs: [
      'There is a reek of sulphur.',
      'You remember, for no reason, the worst thing that you have done.',
      'A holy symbol grows warm.',
    ],
    sightings: [
      'The air wavers round something that hurts to look at.',
      'A shadow lies the wrong way, and its owner is turning round.',
      'Something grins, with a great many teeth.',
    ],
    doings: [
      {
        seen: 'stepping out of a broken circle of salt',
        clue: 'The summoner’s shoes are still in the middle.',
        doing: 'Enjoying a first hour of freedom.',
      },
      {
        seen: 'defiling a small shrine, with great care',
        clue: 'Other shrines along this way have been served the same.',
        doing: 'Unpicking the wards on the district.',
      },
      {
        seen: 'dragging a weeping man by one ankle',
        clue: 'A signed page lies here, with today’s date on it.',
        doing: 'Collecting a debt that has fallen due.',
      },
      {
        seen: 'sniffing at a child’s shoe',
        clue: 'A family passed this way, with a priest.',
        doing: 'Hunting someone born under a certain star.',
      },
      {
        seen: 'smoking from a wound that shines',
        clue: 'White feathers are scattered about.',
        doing: 'Hiding from a celestial pursuer.',
      },
      {
        seen: 'standing guard over an iron box',
        clue: 'Nothing grows within ten feet of the box.',
        doing: 'Serving out a binding of a hundred years.',
      },
    ],
    ambushes: [
      {
        seen: 'shedding the look of a lost pilgrim',
        clue: 'The pilgrim’s footprints are scorched.',
        doing: 'Getting close in disguise.',
      },
      {
        seen: 'climbing out of a crack that glows',
        clue: 'The crack is new, and its edges are clawed.',
        doing: 'Holding a breach for others to follow.',
      },
      {
        seen: 'dropping from above with a shriek',
        clue: 'Someone has marked your baggage with a small sign.',
        doing: 'Sent against you by an enemy.',
      },
    ],
    wants: [
      {
        wants: 'To see one of you betray another.',
        wayThrough: 'Stage a quarrel and a desertion (Performance DC 15).',
      },
      { wants: 'A way home.', wayThrough: 'Work out and speak the dismissal (Arcana DC 15).' },
      {
        wants: 'The name of someone wickeder than you.',
        wayThrough: 'Give one, and where they live. You will hear what came of it.',
      },
      {
        wants: 'Pain, but none of its own.',
        wayThrough: 'Show holy water or a blessed weapon, and stand firm (Intimidation DC 16).',
      },
      {
        wants: 'Blood, freely given.',
        wayThrough: 'A cupful buys passage. Whoever gave it can be found again, anywhere.',
      },
    ],
  },
  /** The fey, and the woods that have woken. */
  fey: {
    glyph: 'fairy',
    signs: [
      'Leaves stir, though there is no wind.',
      'You smell blossom that is out of season.',
      'Somebody laughs, or it may be water.',
    ],
    sightings: [
      'What you took for part of the greenery has a face.',
      'Something is there when you look aside, and gone when you look straight.',
      'A shape steps from behind a stem too thin to hide it.',
    ],
    doings: [
      {
        seen: 'grieving beside a fresh stump',
        clue: 'The axe was dropped, and has already sprouted.',
        doing: 'Looking for whoever felled a tree.',
      },
      {
        seen: 'leading a dazed woodcutter by a thread',
        clue: 'His footprints are forty years out of fashion.',
        doing: 'Taking a mortal home, or further in.',
      },
      {
        seen: 'setting out pale stones in a ring',
        clue: 'The grass inside the ring is a different green.',
        doing: 'Opening a door for someone important.',
      },
      {
        seen: 'shrinking from an iron trap that has closed on a fawn',
        clue: 'Several sticks have been broken in trying to prise it.',
        doing: 'Keeping watch over what cannot be freed.',
      },
      {
        seen: 'turning a waymark to point the other way',
        clue: 'Moss is on the wrong side of every marker.',
        doing: 'Steering mortals away from something.',
      },
      {
        seen: 'tending a patch of blackened, dying growth',
        clue: 'The blight follows the line of a stream.',
        doing: 'Fighting a sickness that came from a town.',
      },
    ],
    ambushes: [
      {
        seen: 'stepping out of the very thing that you were leaning on',
        clue: 'The same tree has been beside you three times.',
        doing: 'Punishing a trespass.',
      },
      {
        seen: 'closing the path behind you',
        clue: 'The way ahead is suspiciously easy.',
        doing: 'Leading travellers astray.',
      },
      {
        seen: 'rising from a bank of heavy-scented flowers',
        clue: 'Small animals lie asleep all round.',
        doing: 'Waiting for you to grow drowsy.',
      },
    ],
    wants: [
      {
        wants: 'A gift that you made yourself.',
        wayThrough: 'A song, a carving or a plait will do, if it is made on the spot (DC 13).',
      },
      { wants: 'Your iron out of sight.', wayThrough: 'Wrap every blade and buckle, and walk on unarmed for a mile.' },
      { wants: 'A promise.', wayThrough: 'Give one, and mind the wording. It will be held to the letter.' },
      { wants: 'One happy memory.', wayThrough: 'Tell it aloud. The teller loses it for good.' },
      { wants: 'Amends for what other mortals did.', wayThrough: 'Spend an hour in planting, clearing or mending.' },
    ],
  },
  /** Spirits of air, earth, fire and water. */
  elemental: {
    glyph: 'whirlwind',
    signs: [
      'Your ears pop.',
      'There is a hum that you feel in your teeth.',
      'The air changes, as it does before a storm.',
    ],
    sightings: [
      'A piece of the world is moving by itself.',
      'Something gathers, and takes on a rough shape.',
      'There is a churning ahead, with a will behind it.',
    ],
    doings: [
      {
        seen: 'straining against a ring of glowing marks',
        clue: 'One of the marks is nearly worn away.',
        doing: 'Trying to break a binding.',
      },
      {
        seen: 'whirling round a cracked brass vessel',
        clue: 'The vessel’s seal was cut from outside.',
        doing: 'Raging, after centuries shut in.',
      },
      {
        seen: 'heaping things up, knocking them down and starting again',
        clue: 'The same work has been done here thousands of times.',
        doing: 'Obeying an order that was badly worded.',
      },
      {
        seen: 'shrunken and flickering, and groping about',
        clue: 'A seam in the air closed here, not long ago.',
        doing: 'Searching for the way back.',
      },
      {
        seen: 'carrying a sealed tube in a dead straight line',
        clue: 'Everything on that line has been flattened.',
        doing: 'Running a wizard’s errand.',
      },
      {
        seen: 'battering at a small carved idol',
        clue: 'The idol shows a spirit of the opposite element.',
        doing: 'Carrying on a very old war.',
      },
    ],
    ambushes: [
      {
        seen: 'bursting out of what seemed perfectly still',
        clue: 'One spot is untouched by the weather.',
        doing: 'Sleeping, until you disturbed it.',
      },
      {
        seen: 'forming all round you',
        clue: 'Warning signs in an old script face outwards.',
        doing: 'Guarding a place that no longer exists.',
      },
      {
        seen: 'rushing at whoever carries the most magic',
        clue: 'Enchanted things have begun to tremble.',
        doing: 'Taking you for the summoner.',
      },
    ],
    wants: [
      { wants: 'Release.', wayThrough: 'Find the binding mark and spoil it (Arcana DC 14).' },
      {
        wants: 'An offering of its own element.',
        wayThrough: 'Give the purest that you have: incense, a gem, lamp oil or clean water.',
      },
      { wants: 'Nothing in the way.', wayThrough: 'Scatter and lie flat. Only what stands or runs is struck.' },
      {
        wants: 'To be spoken to, and not commanded.',
        wayThrough: 'Any courteous words in Primordial will do, or patient gestures (Persuasion DC 15).',
      },
      {
        wants: 'The one who did the summoning.',
        wayThrough: 'Show that you are not that person, and point out a likely direction.',
      },
    ],
  },
  /** Made things that follow orders. */
  construct: {
    glyph: 'rock-golem',
    signs: [
      'Something ticks, slowly.',
      'There is a scrape of metal on stone, exactly repeated.',
      'You smell old oil and dust.',
    ],
    sightings: [
      'A thing that you took for a relic has moved.',
      'Something turns towards you, all in one piece.',
      'A shape advances at a perfectly even pace.',
    ],
    doings: [
      {
        seen: 'standing guard at a doorway with no building behind it',
        clue: 'The footings of a great house lie all round.',
        doing: 'Keeping out all who are not of the household.',
      },
      {
        seen: 'escorting a litter with a skeleton in it',
        clue: 'The trail is a circle, some miles across.',
        doing: 'Protecting a maker who died long ago.',
      },
      {
        seen: 'hacking at a rock that is nearly worn through',
        clue: 'A rusted breastplate is wedged in the rock.',
        doing: 'Attacking the last enemy named.',
      },
      {
        seen: 'moving in jerks, with sparks at every joint',
        clue: 'Lightning struck here recently.',
        doing: 'Acting on scraps of several orders.',
      },
      {
        seen: 'following a line of old survey pegs',
        clue: 'Nothing on the line has been left standing.',
        doing: 'Clearing the way for a road.',
      },
      {
        seen: 'breaking out of a splintered crate',
        clue: 'The carters’ bill names a buyer in the nearest city.',
        doing: 'Woken too soon, with no master.',
      },
    ],
    ambushes: [
      {
        seen: 'lurching out of a heap of rubble',
        clue: 'One piece of the ruin has no moss on it.',
        doing: 'Waiting for an intruder.',
      },
      {
        seen: 'coming to life as you pass between two posts',
        clue: 'Old bones lie just beyond the posts.',
        doing: 'Defending a threshold.',
      },
      {
        seen: 'rising from beside an open chest',
        clue: 'The chest has been opened often, and never emptied.',
        doing: 'Guarding a treasure that has rotted away.',
      },
    ],
    wants: [
      {
        wants: 'The password.',
        wayThrough: 'It is the maker’s motto, which is stamped somewhere on the work (Investigation DC 15).',
      },
      {
        wants: 'To see the badge of the house.',
        wayThrough: 'One lies in the dirt nearby (Perception DC 14), or can be copied from a carving.',
      },
      { wants: 'No drawn weapons.', wayThrough: 'Sheathe everything and walk slowly.' },
      {
        wants: 'New orders.',
        wayThrough: 'Give them in the maker’s language, in the proper form (Arcana DC 16). They hold for an hour.',
      },
      { wants: 'To hold this spot, and nothing more.', wayThrough: 'Fall back 60 feet and go round.' },
    ],
  },
  /** Monsters that think and speak. */
  horror: {
    glyph: 'evil-eyes',
    signs: [
      'You have the strong feeling of being counted.',
      'Somebody says one of your names, not quite rightly.',
      'Bones have been arranged here, by size.',
    ],
    sightings: [
      'Something watches you with far too much understanding.',
      'A shape draws back, in no hurry.',
      'What you took for a face is only partly one.',
    ],
    doings: [
      {
        seen: 'picking over a row of travellers’ belongings',
        clue: 'The things belonged to at least five different parties.',
        doing: 'Gloating over trophies.',
      },
      {
        seen: 'talking softly to a captive in a pit',
        clue: 'Food has been brought here daily.',
        doing: 'Keeping someone alive for the company.',
      },
      {
        seen: 'accepting a goat from a trembling villager',
        clue: 'The path to this spot is well worn.',
        doing: 'Collecting a monthly tribute.',
      },
      {
        seen: 'licking a long sword cut',
        clue: 'A knight’s shield lies here, bitten through.',
        doing: 'Expecting the rest of the hunters.',
      },
      {
        seen: 'poring over a stolen map',
        clue: 'The nearest settlement has been ringed.',
        doing: 'Choosing a new hunting ground.',
      },
      {
        seen: 'dragging stones across the mouth of a hole',
        clue: 'Something pale and round is inside.',
        doing: 'Hiding a brood.',
      },
    ],
    ambushes: [
      {
        seen: 'where a voice was calling for help a moment ago',
        clue: 'The cry is the same each time, to the breath.',
        doing: 'Luring prey with a borrowed voice.',
      },
      {
        seen: 'coming down from directly overhead',
        clue: 'The stains here have dripped from above.',
        doing: 'Waiting over a path.',
      },
      {
        seen: 'blocking the only way back',
        clue: 'You have been allowed to come this far.',
        doing: 'Playing with prey before the kill.',
      },
    ],
    wants: [
      {
        wants: 'One of you, and the rest may go.',
        wayThrough: 'Refuse as one, without a glance at each other (Intimidation DC 15), and an animal will do.',
      },
      { wants: 'To be entertained.', wayThrough: 'Tell a tale or set a riddle that is new (Performance DC 14).' },
      {
        wants: 'A rival dead.',
        wayThrough: 'Hear where the rival lairs, and agree. Nothing but fear holds you to it.',
      },
      { wants: 'Something beautiful.', wayThrough: 'Give up a jewel, a mirror or a picture.' },
      { wants: 'The lair kept secret.', wayThrough: 'Submit to being led away blindfold, which costs an hour.' },
    ],
  },
} satisfies Record<string, CreatureType>;

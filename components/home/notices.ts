/** The same words as `NOTICE.md`. The licences require the first two exactly as they are. */
export const NOTICES = {
  'System Reference Documents': [
    'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
    'This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  ],
  'Creature figures': [
    'The figures of the SRD creatures come from the data of the Open5e project (https://github.com/open5e/open5e-api), under the Creative Commons Attribution 4.0 International License (https://creativecommons.org/licenses/by/4.0/). Hexmarch keeps their names and figures, corrects some, and words their traits and actions afresh.',
  ],
  'Glyphs and icons': [
    'The glyphs come from https://game-icons.net, under the Creative Commons Attribution 3.0 Unported License (https://creativecommons.org/licenses/by/3.0/). Hexmarch recolours and outlines them. That collection’s icons are made by Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast, Viscious Speed, Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau, Kier Heyl, Aussiesim, Sparker, Zeromancer, Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135, Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion and SeregaCthtuf.',
    'The small interface icons are Lucide (https://lucide.dev), under the ISC License.',
  ],
  Fonts: [
    'Alegreya is by the Alegreya Project Authors (https://github.com/huertatipografica/Alegreya), and Source Sans 3 is by Adobe (https://github.com/adobe-fonts/source-sans). Both are under the SIL Open Font License 1.1 (https://openfontlicense.org).',
  ],
  Software: [
    'The pages include code from React, Next.js, Socket.IO, Radix, Lucide and other packages. The build gathers the full text of their licences, and of the fonts’, in the file licences.txt, which every Hexmarch serves.',
    'The built-in database starts from an empty one made by PostgreSQL, which is copyright the PostgreSQL Global Development Group and the Regents of the University of California, under the PostgreSQL Licence (https://www.postgresql.org/about/licence/).',
  ],
};

// Towns of Britain, Australia and Canada, which the open table of US towns lacks. These are model-labelled.
const listOf = (towns: string) => towns.split(/,\s+/);

/** British and Australian banks often print no region, so these count alone. None is a word or a common surname. */
export const TOWNS_ALONE =
  listOf(`london, birmingham, manchester, leeds, liverpool, sheffield, bristol, nottingham,
  leicester, coventry, bradford, newcastle, newcastle upon tyne, sunderland, wolverhampton, plymouth, southampton,
  portsmouth, brighton, bournemouth, northampton, norwich, ipswich, luton, swindon, oxford, cambridge, exeter, gloucester,
  worcester, cheltenham, peterborough, doncaster, rotherham, barnsley, wakefield, huddersfield, harrogate, middlesbrough,
  gateshead, stockport, salford, warrington, wigan, blackpool, oldham, rochdale, solihull, walsall, telford, shrewsbury,
  chesterfield, colchester, chelmsford, basildon, watford, slough, croydon, guildford, maidstone, crawley, basingstoke,
  canterbury, edinburgh, glasgow, aberdeen, dundee, inverness, cardiff, swansea, wrexham, belfast, dublin, luxembourg,
  milton keynes, stoke on trent, st albans, high wycombe, hemel hempstead, tunbridge wells, leamington spa, west bromwich,
  sutton coldfield, bury st edmunds, kings lynn, burton on trent, southend on sea, sydney, melbourne, brisbane, perth,
  adelaide, canberra, hobart, geelong, wollongong, townsville, cairns, toowoomba, ballarat, bendigo, launceston,
  parramatta, fremantle, dandenong, chatswood, gold coast, surry hills, port melbourne, st kilda, bondi junction,
  fortitude valley, surfers paradise, alice springs, wagga wagga, coffs harbour, port macquarie, macquarie park,
  toronto, montreal, vancouver, calgary, edmonton, ottawa, winnipeg, mississauga, saskatoon, etobicoke`);

/** Towns of several words, which count before a region. */
export const TOWNS_BEFORE_REGION =
  listOf(`north york, east york, richmond hill, thunder bay, niagara falls, north bay,
  st catharines, sault ste marie, owen sound, stoney creek, st thomas, new westminster, port coquitlam, port moody,
  maple ridge, prince george, white rock, campbell river, red deer, medicine hat, grande prairie, fort mcmurray,
  sherwood park, st albert, spruce grove, moose jaw, prince albert, swift current, saint john, st johns, corner brook,
  mount pearl, trois rivieres, st laurent, saint laurent, pointe claire, castle hill, box hill, glen waverley,
  mount waverley, st leonards, lane cove, frenchs forest, osborne park, byron bay, hervey bay, mount gambier`);

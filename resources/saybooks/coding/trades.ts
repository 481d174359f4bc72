// Kinds of business: how to say one, the words that give it away in a name, the words of the accounts that suit
// it (best first), and its merchant category codes. These are model-labelled.

interface Facts {
  said: string;
  /** A word that ends in `-` is the start of a word. */
  words: string;
  /** Those after a `;` are a fallback. */
  accounts: string;
  /** An account with a word that starts so in its name never suits. */
  never?: string;
  codes?: string;
}

const CAR = 'vehicle, auto, automobile, motor, car, truck, transport';
const GOODS = 'supplies, materials, purchases, shopping, cost of goods';

// prettier-ignore
const FACTS = {
  restaurant: {
    said: 'a place to eat or drink',
    words: `restaura-, ristorante, cafe, caffe, coffee-, espresso, roaster-, tea, bakery, bakeries, bakehouse, bake shop, patisserie, diner, dining, bar, pub, tavern, taproom, saloon, grill-, bistro, brasserie, brewery, brewing, cater-, pizz-, burger-, sandwich-, subs, sushi, ramen, noodle-, pho, thai, taco-, taqueria, burrito-, cantina, trattoria, osteria, deli, bagel-, donut-, doughnut-, ice cream, creamery, gelat-, bbq, barbecue, steak-, chicken, wings, kebab-, shawarma, falafel, curry, tandoor-, wok, eatery, eats, cuisine, kitchen, juice, takeaway, fast food, food delivery, meal, buffet, cake-, cupcake-`,
    accounts: 'meals, dining, restaurants, eating, subsistence, hospitality, refreshments, catering; food, entertainment; groceries',
    codes: '5811-5814',
  },
  grocery: {
    said: 'a food shop',
    words: `grocer-, supermarket-, supermercado, food-, market, mart, produce, fruit-, meat-, butcher-, seafood, dairy, farm, organic, convenience, bodega, liquor-, wine-, beer, spirits, beverage-, candy, sweets, chocolat-, warehouse club, wholesale club`,
    accounts: `groceries, food, provisions; meals, refreshments; ${GOODS}`,
    codes: '5300 5411 5422 5441 5451 5462 5499 5921',
  },
  fuel: {
    said: 'a fuel station',
    words: 'fuel-, petro-, gasoline, gas station, gas bar, gas, oil, service station, filling station, truck stop, diesel, charging',
    accounts: `fuel, gasoline, petrol; ${CAR}; travel`,
    codes: '5172 5541-5542 5552 5983',
  },
  parking: {
    said: 'parking or a toll',
    words: 'parking, car park, parkade, valet, meter, toll-, turnpike',
    accounts: `parking, tolls; ${CAR}; travel`,
    codes: '4784 7523',
  },
  car: {
    said: 'a business that serves cars',
    words: 'auto, automotive, autobody, motor, car, carwash, car wash, tire, tyre, lube, muffler, brake, transmission, collision, towing, garage, mechanic, truck',
    accounts: `${CAR}; repairs`,
    codes: '5013 5511-5533 5571 5599 7531-7549',
  },
  ride: {
    said: 'a taxi, bus or train',
    words: 'taxi-, cab, limo-, ride, rideshar-, ride hailing, train, rail-, bus, coach, transit, transportation, shuttle, ferry, ferries',
    accounts: 'taxis, transit, fares, travel, transport; vehicle',
    codes: '4011 4111-4112 4121 4131 4789',
  },
  travel: {
    said: 'an airline, hotel or travel firm',
    words: 'airline, air line, airway, airport, flight, hotel-, motel, inn, suites, resort, lodge, lodging, hostel, accommodation, vacation, holiday, travel-, tours, cruise, car rental, rental car, rent a car, car hire, home sharing',
    accounts: 'travel, lodging, accommodation, hotels, airfare, flights; transport',
    codes: '3000-3999 4411 4511 4582 4722 7011-7012 7512-7513',
  },
  hardware: {
    said: 'a hardware or building supplier',
    words: 'hardware, home improvement, lumber, timber, building, builder, paint, tool, fastener, bolt, steel, metal, glass, concrete, tile, flooring, plumbing supply, electric supply, electrical supply, industrial, garden, nursery, nurseries, welding, bearing',
    accounts: `repairs, maintenance, materials, tools, hardware; home, ${GOODS}; equipment`,
    codes: '5039 5051 5065 5072-5074 5085 5198 5200-5261',
  },
  repairs: {
    said: 'a repair or cleaning service',
    words: 'plumb-, electrician, electrical, hvac, heating, air conditioning, roofing, locksmith-, lock, cleaning, cleaner, janitor-, maid, pest, landscap-, lawn, handyman, repair, maintenance, mechanical',
    accounts: 'repairs, maintenance, cleaning, janitorial; home, contractors',
    codes: '0780 1520 1711-1799 7342 7349 7622-7699',
  },
  office: {
    said: 'an office supplier or printer',
    words: 'office, stationer-, print-, copy, paper, ink, toner, label',
    accounts: `office supplies, stationery, office, printing; ${GOODS}`,
    codes: '2741 5044 5111 5943 7338',
  },
  general: {
    said: 'a general store',
    words: 'department store, discount, dollar, variety, retail-, marketplace, e commerce, online store, online shopping, general store, craft, fabric, party, thrift',
    accounts: `office supplies, ${GOODS}; office`,
    codes: '5309-5399 5931 5949 5964-5965 5970',
  },
  electronics: {
    said: 'a seller of electronics',
    words: 'electronic, computer, camera, audio, appliance, instrument, equipment, machinery',
    accounts: `computers, electronics, equipment; ${GOODS}; office`,
    codes: '5045-5046 5722 5732 5946',
  },
  furniture: {
    said: 'a furniture shop',
    words: 'furniture, furnishing, mattress-, lighting',
    accounts: `furniture, fixtures, furnishings; equipment, home; ${GOODS}`,
    codes: '5021 5712-5719',
  },
  clothes: {
    said: 'a clothes or sports shop',
    words: 'clothing, clothes, apparel, fashion, shoe, footwear, uniform, workwear, outfitter, sporting, sportswear',
    accounts: 'clothing, clothes, uniforms, apparel; shopping, personal',
    codes: '5137-5139 5611-5699 5941',
  },
  gifts: {
    said: 'a florist or gift shop',
    words: 'florist, flower, floral, gift, toy, jewel-',
    accounts: 'gifts, flowers; shopping',
    codes: '5944-5945 5947 5992',
  },
  health: {
    said: 'a pharmacy or health service',
    words: 'pharma-, drug-, chemist, medical, health-, doctor, dental, dentist-, orthodont-, optic-, optometr-, eyewear, clinic, hospital, physio-, chiropract-, urgent care, gym, fitness, yoga, pilates',
    accounts: 'medical, health, pharmacy, wellness; personal',
    codes: '5047 5122 5912 7997 8011-8099',
  },
  beauty: {
    said: 'a salon or laundry',
    words: 'salon, barber-, hair-, beauty, nails, spa, cosmetic, laundry, laundromat, dry clean-',
    accounts: 'personal care, beauty, laundry; personal',
    codes: '5977 7210-7216 7230 7297-7298',
  },
  pets: {
    said: 'a pet shop or vet',
    words: 'pet, vet, veterinar-, animal, kennel',
    accounts: 'pets, veterinary, animals',
    codes: '0742 5995',
  },
  software: {
    said: 'a software or online service',
    words: 'software, saas, cloud, hosting, domain, app, web, website, platform, subscription, conferencing, streaming, news, newspaper, magazine, tech, technology, technologies',
    accounts: 'software, subscriptions, apps, hosting; computer, dues, technology; internet, office',
    codes: '4816 5734 5815-5818 5968 7372-7379',
  },
  phone: {
    said: 'a phone or internet provider',
    words: 'wireless, telecom-, telephone, broadband, internet, cellular, cable, phone, mobility, mobile network, mobile carrier, fiber, fibre, communications',
    accounts: 'phone, telephone, internet, mobile, telecommunications, communications; utilities',
    codes: '4812-4815 4899',
  },
  utility: {
    said: 'a utility',
    words: 'electric, electricity, utility, utilities, natural gas, gas company, gas and electric, energy, power, hydro, water, sewer, waste, trash, disposal, sanitation',
    accounts: 'utilities, electricity, energy, power, water',
    codes: '4900',
  },
  shipping: {
    said: 'a post office or courier',
    words: 'shipping, postage, postal, post office, courier, parcel, freight, logistics, packaging',
    accounts: 'shipping, postage, freight, delivery, courier; office',
    codes: '4214-4215 9402',
  },
  advertising: {
    said: 'a seller of advertising',
    words: 'advertis-, ads, marketing, social media, promo-, signs, signage',
    accounts: 'advertising, marketing, promotion',
    codes: '7311',
  },
  insurance: {
    said: 'an insurer',
    words: 'insur-, ins, assurance, casualty, indemnity',
    accounts: 'insurance',
    codes: '5960 6300 6381 6399',
  },
  training: {
    said: 'a school, course or bookshop',
    words: 'course, education-, training, learning, seminar, conference, academy, institute, university, college, school, tuition, book, bookstore, bookshop, publish-',
    accounts: 'training, education, books, conferences, professional development',
    codes: '5192 5942 8211-8299',
  },
  association: {
    said: 'an association',
    words: 'association, assn, assoc, society, chamber of commerce, membership, dues',
    accounts: 'dues, memberships; subscriptions',
    codes: '8641 8699',
  },
  charity: {
    said: 'a charity',
    words: 'charity, charitable, donation, church',
    accounts: 'charity, charitable, donations; gifts',
    codes: '8398 8661',
  },
  entertainment: {
    said: 'entertainment',
    words: 'entertainment, cinema, movie, theat-, concert, ticket-, game, gaming, bowling, museum, zoo, golf, amusement, theme park',
    accounts: 'entertainment, recreation, events, activities',
    codes: '7829-7996 7998-7999',
  },
  government: {
    said: 'a tax or licence office',
    words: 'tax, taxes, taxation, revenue, treasury, treasurer, secretary of state, comptroller, permit, licens-, licenc-, dmv, government',
    accounts: 'taxes, licences, licenses, permits',
    codes: '9211-9399',
  },
  rent: {
    said: 'a landlord or storage firm',
    words: 'rent, landlord, properties, property, realty, real estate, coworking, co working, workspace, office space, storage',
    accounts: 'rent, lease, storage, occupancy, housing',
    codes: '4225 6513',
  },
  professional: {
    said: 'a lawyer, accountant or consultant',
    words: 'legal, law, lawyer, attorney, solicitor, cpa, accounting, accountant, bookkeep-, consult-, notary, architect, engineering',
    accounts: 'professional services, professional fees, legal, accounting, consulting',
    codes: '7276 7392 8111 8911 8931',
  },
  freelance: {
    said: 'freelance work',
    words: 'freelanc-, staffing',
    accounts: 'contractors, subcontractors, contract labor, contract labour, freelancers, outside services',
    codes: '7361',
  },
  payroll: {
    said: 'payroll',
    words: 'payroll, wage, salary, salaries',
    accounts: 'wages, salaries; payroll',
    never: 'tax',
  },
  'payroll-tax': {
    said: 'taxes on payroll',
    words: 'payroll tax, payroll taxes',
    accounts: 'payroll taxes, employer taxes; payroll; taxes',
  },
  'payroll-fee': {
    said: 'a payroll service’s fee',
    words: 'payroll fee',
    accounts: 'payroll services, payroll fees, payroll processing; payroll; professional',
    never: 'tax',
  },
  processor: {
    said: 'a card processor',
    words: 'merchant services, merchant bankcard, payment processor',
    accounts: 'merchant fees, processing fees; bank fees, bank charges',
  },
} satisfies Record<string, Facts>;

export type Trade = keyof typeof FACTS;
export const TRADES: Record<Trade, Facts> = FACTS;
export const ALL_TRADES = Object.keys(TRADES) as Trade[];
export const isTrade = (name: string): name is Trade => Object.hasOwn(TRADES, name);

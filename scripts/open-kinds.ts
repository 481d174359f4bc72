// Which of our kinds of business each kind in the open data is. The pairing is model-labelled.
import type { Trade } from '../resources/saybooks/coding/trades.ts';

/** OpenStreetMap's kinds of place. A brand of several kinds takes the first here. */
// prettier-ignore
export const TAGS: Partial<Record<Trade, string>> = {
  hardware: `doityourself hardware trade paint tiles flooring garden_centre electrical country_store agrarian
    doors bathroom_furnishing groundskeeping swimming_pool sawmill metal_construction`,
  hire: 'tool_hire plant_hire',
  grocery: `supermarket wholesale frozen_food greengrocer butcher health_food alcohol wine confectionery chocolate beverages cheese
    dairy seafood spices nuts farm winery distillery`,
  general: 'department_store variety_store craft fabric party second_hand charity houseware catalogue',
  fuel: 'fuel charging_station',
  restaurant: 'restaurant fast_food cafe pub bar ice_cream bakery pastry deli tea coffee caterer food_court biergarten',
  health: `pharmacy chemist optician dentist clinic doctors medical_supply hearing_aids fitness_centre nutrition_supplements hospital
    physiotherapist optometrist podiatrist audiologist laboratory sample_collection`,
  travel: 'hotel motel hostel guest_house car_rental travel_agency',
  car: 'car car_repair car_parts car_wash tyres truck truck_repair motorcycle motorcycle_repair vehicle_inspection',
  office: 'stationery copyshop printer_ink',
  electronics: 'electronics computer camera hifi appliance radiotechnics',
  furniture: 'furniture bed interior_decoration kitchen carpet lighting curtain window_blind',
  clothes: 'clothes shoes sports outdoor fashion_accessories bag',
  gifts: 'gift florist toys jewelry watches trophy',
  beauty: 'hairdresser beauty cosmetics perfumery massage dry_cleaning laundry',
  pets: 'pet veterinary pet_grooming',
  phone: 'mobile_phone telecommunication',
  shipping: 'post_office post_depot logistics moving_company',
  insurance: 'insurance',
  training: 'books training language_school college university prep_school driving_school',
  entertainment: 'cinema theme_park bowling_alley trampoline_park amusement_arcade video_games theatre',
  rent: 'storage_rental coworking property_management',
  professional: 'tax_advisor lawyer consulting accountant notary architect surveyor',
  repairs: `locksmith carpenter cleaning electrician electronics_repair floorer gardener glaziery hvac insulator joiner painter
    plasterer plumber roofer scaffolder stonemason tiler`,
  advertising: 'advertising_agency graphic_design signmaker',
  freelance: 'employment_agency',
};

/** How the codes of the North American Industry Classification System begin. The longest start that fits counts. */
// prettier-ignore
export const INDUSTRIES: Partial<Record<Trade, string>> = {
  hardware: '1114 2123 321 3255 326 327 331 332 333 3351 3353 3359 4233 4235 42361 4237 4238 4246 42491 42493 42495 444',
  hire: '5324',
  repairs: '236 237 238 5616 5617 8112 8113 8114',
  grocery: '1112 1113 311 3121 4244 4248 445',
  restaurant: '722',
  general: '452 4533',
  fuel: '3241 4247 447 45431',
  parking: '81293',
  car: '3361 3362 3363 32621 4231 441 48841 8111',
  ride: '482 485',
  travel: '481 5321 5615 721',
  office: '3222 323 33994 4241 45321 56143',
  electronics: '334 3352 42341 42342 42343 42362 42369 443',
  furniture: '337 4232 442',
  clothes: '315 316 4243 4481 4482 45111',
  gifts: '4483 4531 45322',
  health: '3254 3391 42345 42346 4242 446 621 622 71394',
  beauty: '44612 8121 8123',
  pets: '45391 54194 81291',
  software: '5111 5112 518 519 5415',
  phone: '517',
  utility: '221 562',
  shipping: '484 4885 491 492',
  advertising: '33995 5418 54143',
  insurance: '524',
  training: '45121 51113 611',
  association: '8134 8139',
  charity: '8131 8132 8133',
  entertainment: '512 711 712 713',
  rent: '531',
  professional: '5411 5412 5413 5416',
  freelance: '5613',
};

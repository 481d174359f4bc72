// The accounts that each trade adds to the business chart.
import type { Subtype } from '../ledger/subtypes.ts';

type Added = [name: string, subtype: Subtype, about: string];

export const TRADE_CHARTS = {
  services: [
    ['Reimbursed expenses', 'income', 'costs billed on to customers'],
    ['Dues and memberships', 'expense', 'professional bodies, trade associations'],
    ['Client retainers', 'current_liability', 'fees paid before the work is done'],
  ],
  construction: [
    ['Job materials', 'cost_of_goods', 'lumber, building supplies, hardware for jobs'],
    ['Subcontractors', 'cost_of_goods', 'other trades hired for a job'],
    ['Equipment rental', 'cost_of_goods', 'hired machines, scaffolding, dumpsters'],
    ['Job permits', 'cost_of_goods', 'building permits, inspections'],
    ['Small tools', 'expense', 'hand tools, blades, safety gear'],
    ['Retainage receivable', 'receivable', 'held back by customers until a job is done'],
  ],
  restaurant: [
    ['Catering sales', 'income', 'events and large orders'],
    ['Food cost', 'cost_of_goods', 'ingredients, produce, food wholesalers'],
    ['Beverage cost', 'cost_of_goods', 'beer, wine, coffee, soft drinks for sale'],
    ['Packaging', 'cost_of_goods', 'takeout boxes, cups, napkins'],
    ['Delivery commissions', 'expense', 'fees of delivery apps'],
    ['Kitchen supplies', 'expense', 'smallwares, linen, laundry'],
    ['Tips payable', 'current_liability', 'tips collected for staff'],
  ],
  retail: [
    ['Shipping income', 'income', 'delivery charged to customers'],
    ['Freight in', 'cost_of_goods', 'carriage and duty on stock'],
    ['Packaging', 'cost_of_goods', 'boxes, mailers, labels'],
    ['Marketplace fees', 'expense', 'listing and selling fees'],
    ['Inventory', 'inventory', 'stock on hand'],
    ['Gift cards outstanding', 'current_liability', 'sold and not yet spent'],
  ],
  rentals: [
    ['Rental income', 'income', 'rent from tenants and guests'],
    ['Late fees', 'income', 'charged to tenants'],
    ['Property management', 'expense', "managers' and booking fees"],
    ['Property taxes', 'expense', 'tax on land and buildings'],
    ['Association dues', 'expense', 'homeowner and condominium fees'],
    ['Buildings', 'fixed_asset', 'the properties, without their land'],
    ['Land', 'fixed_asset', 'not depreciated'],
    ['Security deposits', 'current_liability', 'held for tenants'],
  ],
  care: [
    ['Product sales', 'income', 'goods sold over the counter'],
    ['Treatment supplies', 'cost_of_goods', 'salon, clinic and studio supplies'],
    ['Laundry and linen', 'expense', 'towels, uniforms'],
    ['Tips payable', 'current_liability', 'tips collected for staff'],
    ['Gift cards outstanding', 'current_liability', 'sold and not yet spent'],
  ],
  trucking: [
    ['Fuel', 'cost_of_goods', 'diesel, fuel stations, truck stops'],
    ['Tolls and scales', 'cost_of_goods', 'tolls, weigh stations'],
    ['Dispatch and factoring', 'expense', "dispatchers' and factors' fees"],
    ['Truck maintenance', 'expense', 'tires, parts, washes'],
    ['Trucks and trailers', 'fixed_asset', 'vehicles that are owned'],
  ],
  charity: [
    ['Donations', 'income', 'gifts from people and businesses'],
    ['Grants', 'income', 'from foundations and government'],
    ['Membership dues', 'income', 'paid by members'],
    ['Program costs', 'expense', 'spent on the mission itself'],
    ['Fundraising', 'expense', 'appeals and events'],
  ],
} satisfies Record<string, Added[]>;

export type Trade = keyof typeof TRADE_CHARTS;
export const TRADES = Object.keys(TRADE_CHARTS) as Trade[];

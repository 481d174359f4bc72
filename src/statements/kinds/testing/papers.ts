// A bill, a lender's statement and a check register, as their senders print them.
export const BILL = `Fernhill Paper Supply, Inc.                      INVOICE
18 Mill Road, Salem OR 97301
Invoice No: FP-2041
Invoice date: 03/16/2026      Due date: 04/15/2026
Bill to: Birch Works

Description          Qty    Unit price    Amount
Copy paper, boxes    20     41.00         820.00
Toner                4      95.00         380.00

Subtotal                                  1,200.00
Sales tax (8.25%)                         99.00
Total                                     $1,299.00`;

export const LOAN = `Alder Equipment Finance
Loan statement
Loan number 00447761
Statement period 01/01/2026 - 02/28/2026
Previous principal balance    $24,000.00
Current principal balance     $22,937.35
Interest rate                 6.000%

Date          Description        Payment    Principal    Interest    Balance
01/15/2026    Regular payment    650.00     530.00       120.00      23,470.00
02/15/2026    Regular payment    650.00     532.65       117.35      22,937.35`;

export const REGISTER = `Check register,,,,,,
Date,Check No,Payee,Payment,Deposit,Cleared,Balance
01/01/2026,,Opening balance,,,,5000.00
01/13/2026,1040,Oak Plumbing,240.00,,X,4760.00
01/20/2026,,Corner Fuel,60.00,,X,4700.00
01/27/2026,1041,VOID,,,,4700.00
01/28/2026,1042,Quay Estates,1500.00,,,3200.00
01/31/2026,DEP,Market takings,,800.00,,4000.00`;

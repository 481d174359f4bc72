-- Books in format 2, with January locked, which every later version must open whole. Never edit this file.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE account (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL COLLATE NOCASE UNIQUE,
  type TEXT NOT NULL CHECK (type IN ('income', 'expense', 'asset', 'liability', 'equity')),
  about TEXT NOT NULL DEFAULT '', role TEXT UNIQUE, code TEXT,
  kind TEXT, currency TEXT, institution TEXT, last4 TEXT, opened_on TEXT, notes TEXT
) STRICT;
INSERT INTO "account" VALUES(1,'Advertising','expense','ads, marketing, promotion',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(2,'Contractors','expense','freelancers, subcontractors',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(3,'Cost of goods','expense','stock and materials for resale',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(4,'Entertainment','expense','cinema, events, tickets',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(5,'Equipment','expense','computers, electronics, tools, furniture',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(6,'Groceries','expense','supermarkets, food stores',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(7,'Health','expense','pharmacies, doctors, fitness',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(8,'Insurance','expense','insurance premiums',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(9,'Meals','expense','restaurants, cafes, coffee, food delivery',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(10,'Office supplies','expense','stationery, printing, general online shopping',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(11,'Payroll','expense','wages, payroll services',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(12,'Phone and internet','expense','mobile, broadband',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(13,'Professional services','expense','lawyers, accountants, consultants',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(14,'Rent','expense','office, coworking, storage',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(15,'Repairs','expense','maintenance, cleaning, hardware stores',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(16,'Shipping','expense','postage, couriers',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(17,'Software and subscriptions','expense','apps, cloud, hosting, streaming, memberships','subscriptions',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(18,'Taxes and licences','expense','business taxes, permits',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(19,'Training','expense','courses, books, conferences',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(20,'Travel','expense','flights, hotels, trains, taxis, rides',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(21,'Utilities','expense','electricity, gas, water',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(22,'Vehicle','expense','fuel stations, parking, tolls, car repairs',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(23,'Depreciation','expense','wear on fixed assets',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(24,'Bank fees','expense','bank, card and processing fees','fees',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(25,'Interest charged','expense','interest on cards and loans','interest',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(26,'Ask client','expense','to be asked','ask',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(27,'Sales','income','money from customers, payouts','sales',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(28,'Interest earned','income','interest from a bank','interest-earned',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(29,'Other income','income','rewards, grants, other money earned','other-income',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(30,'Fixed assets','asset','vehicles, machinery, property',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(31,'Cash','asset','cash withdrawn or in hand',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(32,'In transit','asset','transfer between own accounts','transit',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(33,'Accounts receivable','asset','issued invoices not yet paid','receivable',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(34,'Undeposited funds','asset','recorded payments not yet on a statement','undeposited',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(35,'Uncategorised','asset','rows not yet reviewed','uncategorised',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(36,'Loans','liability','money borrowed, principal repaid',NULL,'2000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(37,'Sales tax payable','liability','sales tax or VAT collected','tax',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(38,'Customer deposits','liability','payments not yet applied to an invoice','prepaid',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(39,'Owner''s draw','equity','money the owner takes, personal spending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(40,'Owner''s contribution','equity','money the owner puts in',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(41,'Opening balances','equity','what the accounts held at the start','opening',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(42,'Ignored','equity','rows set aside from every report of income or spending','ignored',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(43,'Accounts payable','liability','',NULL,'2000',NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(44,'Van note','liability','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(45,'Checking 1100','asset','',NULL,NULL,'bank','USD',NULL,'1100',NULL,NULL);
CREATE TABLE alias (
  id INTEGER PRIMARY KEY AUTOINCREMENT, printed TEXT NOT NULL COLLATE NOCASE UNIQUE, vendor TEXT NOT NULL
) STRICT;
INSERT INTO "alias" VALUES(1,'Check 1042','Alder Roofing');
INSERT INTO "alias" VALUES(2,'Oak Paper','Oak Stationers');
CREATE TABLE application (
  id INTEGER PRIMARY KEY AUTOINCREMENT, payment_id INTEGER NOT NULL REFERENCES payment,
  invoice_id INTEGER NOT NULL REFERENCES invoice, amount INTEGER NOT NULL, tax INTEGER NOT NULL,
  automatic INTEGER NOT NULL, entry_id INTEGER NOT NULL REFERENCES entry
) STRICT;
INSERT INTO "application" VALUES(1,1,1,10000,0,1,4);
CREATE TABLE audit (
  id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, command TEXT NOT NULL, actor TEXT NOT NULL, turn TEXT,
  reason TEXT, subject_id TEXT, args_json TEXT NOT NULL, ok INTEGER NOT NULL, summary TEXT, error TEXT,
  undo TEXT CHECK (undo IN ('anyone', 'person')), undone_by INTEGER
) STRICT;
INSERT INTO "audit" VALUES(1,'2026-12-29T09:10:58.686Z','gl_add_account','person',NULL,NULL,'ACC-0043','{"name":"Accounts payable","type":"liability","code":"2000"}',1,'Added Accounts payable to the chart, as liability.',NULL,'person',NULL);
INSERT INTO "audit" VALUES(2,'2026-12-29T09:10:58.692Z','gl_update_account','person',NULL,NULL,'ACC-0036','{"account":"Loans","code":"2000"}',1,'Changed Loans in the chart.',NULL,'person',NULL);
INSERT INTO "audit" VALUES(3,'2026-12-29T09:10:58.696Z','purch_add_account','person',NULL,NULL,'ACC-0044','{"name":"Van note","kind":"loan","currency":"USD"}',1,'Added the account Van note.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(4,'2026-12-29T09:10:58.701Z','gl_set_opening_balance','person',NULL,NULL,'ACC-0033','{"account":"Accounts receivable","date":"2026-01-01","amount":400000}',1,'Set the opening balance of Accounts receivable to $4,000.00, on 2026-01-01.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(5,'2026-12-29T09:10:58.729Z','purch_import_statement','person',NULL,NULL,'SRC-0001','{"text":"Statement read by hostel. Money out is negative.\nAccount: Checking 1100\nKind: bank\nCurrency: USD\nPeriod start: 2026-01-01\nPeriod end: 2026-01-31\nOpening balance: 0.00\nClosing balance: 1355.00\n2026-01-05\tREMOTE ONLINE DEPOSIT\t1000.00\n2026-01-08\tCHECK 1041\t-300.00\n2026-01-12\tFERN CAFE 0231\t-45.00\n2026-01-20\tWIRE FROM R OKONKWO\t700.00\nRow count: 4\nTotal in: 1700.00\nTotal out: -345.00\n"}',1,'Imported 4 rows into Checking 1100, 2026-01-01 to 2026-01-31. The balances agree.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(6,'2026-12-29T09:10:58.753Z','purch_review_transaction','person',NULL,NULL,'T-0001','{"transaction_id":"T-1","category":"Accounts receivable","always":false}',1,'Remote Online Deposit, $1,000.00 on 2026-01-05, is Accounts receivable, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(7,'2026-12-29T09:10:58.766Z','purch_review_transaction','person',NULL,NULL,'T-0002','{"transaction_id":"T-2","category":"Ask client","always":false}',1,'Check 1041, -$300.00 on 2026-01-08, is Ask client, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(8,'2026-12-29T09:10:58.769Z','purch_review_transaction','person',NULL,NULL,'T-0003','{"transaction_id":"T-3","category":"Meals","always":false}',1,'Fern Cafe, -$45.00 on 2026-01-12, is Meals, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(9,'2026-12-29T09:10:58.772Z','purch_review_transaction','person',NULL,NULL,'T-0004','{"transaction_id":"T-4","category":"Ask client","always":false}',1,'Wire From R Okonkwo, $700.00 on 2026-01-20, is Ask client, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(10,'2026-12-29T09:10:58.777Z','gl_record_entry','person',NULL,NULL,'JE-0001','{"date":"2026-01-25","memo":"Roof","lines":[{"account":"Repairs","debit":50000},{"account":"Accounts payable","credit":50000}]}',1,'Recorded the entry "Roof" for $500.00, on 2026-01-25.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(11,'2026-12-29T09:10:58.783Z','core_set_company_profile','person',NULL,NULL,NULL,'{"name":"Birch Works","address":"1 Elm St","country":"US","currency":"USD","tax_registered":false}',1,'Saved the details of Birch Works.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(12,'2026-12-29T09:10:58.786Z','core_create_customer','person',NULL,NULL,'C-0001','{"name":"Cedar Books","address":"2 Oak St"}',1,'Added the customer Cedar Books.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(13,'2026-12-29T09:10:58.802Z','solo_draft_invoice','person',NULL,NULL,'INV-0001','{"customer_id":"C-0001","lines":[{"description":"Design","rate":25000}]}',1,'Made draft INV-0001 to Cedar Books, for $250.00.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(14,'2026-12-29T09:10:58.813Z','solo_issue_invoice','person',NULL,NULL,'INV-0001','{"invoice_id":"INV-0001","issued_on":"2026-01-26"}',1,'Issued INV-0001 to Cedar Books, for $250.00, due 2026-02-25.',NULL,'person',NULL);
INSERT INTO "audit" VALUES(15,'2026-12-29T09:10:59.078Z','solo_record_payment','person',NULL,NULL,'P-0001','{"customer_id":"C-0001","amount":10000,"received_at":"2026-01-28"}',1,'Recorded $100.00 from Cedar Books. $100.00 is applied to INV-0001 to Cedar Books; $150.00 is still open.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(16,'2026-12-29T09:10:59.089Z','gl_close_period','person',NULL,'January',NULL,'{"through":"2026-01-31","reason":"January"}',1,'Locked the books through 2026-01-31.',NULL,'person',NULL);
INSERT INTO "audit" VALUES(17,'2026-12-29T09:10:59.096Z','purch_import_statement','person',NULL,NULL,'SRC-0002','{"text":"Statement read by hostel. Money out is negative.\nAccount: Checking 1100\nKind: bank\nCurrency: USD\nPeriod start: 2026-02-01\nPeriod end: 2026-02-28\nOpening balance: 1355.00\nClosing balance: 3745.00\n2026-02-03\tREMOTE ONLINE DEPOSIT\t3000.00\n2026-02-06\tCHECK 1042\t-500.00\n2026-02-11\tFERN CAFE 0231\t-20.00\n2026-02-15\tOAK PAPER\t-90.00\nRow count: 4\nTotal in: 3000.00\nTotal out: -610.00\n"}',1,'Imported 4 rows into Checking 1100, 2026-02-01 to 2026-02-28. The balances agree.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(18,'2026-12-29T09:10:59.114Z','purch_review_transaction','person',NULL,NULL,'T-0005','{"transaction_id":"T-5","category":"Accounts receivable","always":false}',1,'Remote Online Deposit, $3,000.00 on 2026-02-03, is Accounts receivable, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(19,'2026-12-29T09:10:59.120Z','purch_review_transaction','person',NULL,NULL,'T-0006','{"transaction_id":"T-6","category":"Accounts payable","always":false}',1,'Check 1042, -$500.00 on 2026-02-06, is Accounts payable, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(20,'2026-12-29T09:10:59.124Z','purch_review_transaction','person',NULL,NULL,'T-0007','{"transaction_id":"T-7","category":"Meals","always":false}',1,'Fern Cafe, -$20.00 on 2026-02-11, is Meals, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(21,'2026-12-29T09:10:59.127Z','purch_review_transaction','person',NULL,NULL,'T-0008','{"transaction_id":"T-8","category":"Ask client","always":false}',1,'Oak Paper, -$90.00 on 2026-02-15, is Ask client, for this row only.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(22,'2026-12-29T09:10:59.132Z','gl_update_account','person',NULL,NULL,'ACC-0026','{"account":"Ask client","about":"to be asked"}',1,'Changed Ask client in the chart.',NULL,'person',NULL);
INSERT INTO "audit" VALUES(23,'2026-12-29T09:10:59.136Z','purch_set_vendor','person',NULL,NULL,'T-0006','{"transaction_id":"T-6","vendor":"Alder Roofing"}',1,'Check 1042 is now Alder Roofing, on 1 row.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(24,'2026-12-29T09:10:59.142Z','purch_set_vendor','person',NULL,NULL,'T-0008','{"transaction_id":"T-8","vendor":"Oak Stationers"}',1,'Oak Paper is now Oak Stationers, on 1 row.',NULL,'anyone',NULL);
CREATE TABLE change (
  id INTEGER PRIMARY KEY, audit_id INTEGER NOT NULL, op TEXT NOT NULL,
  subject TEXT NOT NULL, row_id INTEGER NOT NULL, before TEXT
) STRICT;
INSERT INTO "change" VALUES(1,1,'insert','account',43,NULL);
INSERT INTO "change" VALUES(2,2,'update','account',36,'{"id":36,"name":"Loans","type":"liability","about":"money borrowed, principal repaid","role":null,"code":null,"kind":null,"currency":null,"institution":null,"last4":null,"opened_on":null,"notes":null}');
INSERT INTO "change" VALUES(3,3,'insert','account',44,NULL);
INSERT INTO "change" VALUES(4,4,'insert','opening',1,NULL);
INSERT INTO "change" VALUES(5,4,'claim','opening of',33,NULL);
INSERT INTO "change" VALUES(6,5,'insert','account',45,NULL);
INSERT INTO "change" VALUES(7,5,'rely','statements of',45,NULL);
INSERT INTO "change" VALUES(8,5,'insert','statement',1,NULL);
INSERT INTO "change" VALUES(9,5,'insert','txn',1,NULL);
INSERT INTO "change" VALUES(10,5,'insert','txn',2,NULL);
INSERT INTO "change" VALUES(11,5,'insert','txn',3,NULL);
INSERT INTO "change" VALUES(12,5,'insert','txn',4,NULL);
INSERT INTO "change" VALUES(13,5,'insert','posting',3,NULL);
INSERT INTO "change" VALUES(14,5,'insert','posting',4,NULL);
INSERT INTO "change" VALUES(15,5,'insert','posting',5,NULL);
INSERT INTO "change" VALUES(16,5,'insert','posting',6,NULL);
INSERT INTO "change" VALUES(17,5,'insert','posting',7,NULL);
INSERT INTO "change" VALUES(18,5,'insert','posting',8,NULL);
INSERT INTO "change" VALUES(19,5,'insert','posting',9,NULL);
INSERT INTO "change" VALUES(20,5,'insert','posting',10,NULL);
INSERT INTO "change" VALUES(21,5,'insert','listing',1,NULL);
INSERT INTO "change" VALUES(22,5,'insert','listing',2,NULL);
INSERT INTO "change" VALUES(23,5,'insert','listing',3,NULL);
INSERT INTO "change" VALUES(24,5,'insert','listing',4,NULL);
INSERT INTO "change" VALUES(25,6,'delete','posting',3,'{"id":3,"txn_id":1,"entry_id":null,"opening_of":null,"date":"2026-01-05","account_id":45,"currency":"USD","amount":100000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(26,6,'delete','posting',7,'{"id":7,"txn_id":1,"entry_id":null,"opening_of":null,"date":"2026-01-05","account_id":35,"currency":"USD","amount":-100000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(27,6,'insert','posting',11,NULL);
INSERT INTO "change" VALUES(28,6,'insert','posting',12,NULL);
INSERT INTO "change" VALUES(29,6,'update','txn',1,'{"id":1,"account_id":45,"currency":"USD","date":"2026-01-05","amount":100000,"description":"REMOTE ONLINE DEPOSIT","vendor":"Remote Online Deposit","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(30,7,'delete','posting',4,'{"id":4,"txn_id":2,"entry_id":null,"opening_of":null,"date":"2026-01-08","account_id":45,"currency":"USD","amount":-30000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(31,7,'delete','posting',8,'{"id":8,"txn_id":2,"entry_id":null,"opening_of":null,"date":"2026-01-08","account_id":35,"currency":"USD","amount":30000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(32,7,'insert','posting',13,NULL);
INSERT INTO "change" VALUES(33,7,'insert','posting',14,NULL);
INSERT INTO "change" VALUES(34,7,'update','txn',2,'{"id":2,"account_id":45,"currency":"USD","date":"2026-01-08","amount":-30000,"description":"CHECK 1041","vendor":"Check 1041","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(35,8,'delete','posting',5,'{"id":5,"txn_id":3,"entry_id":null,"opening_of":null,"date":"2026-01-12","account_id":45,"currency":"USD","amount":-4500,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(36,8,'delete','posting',9,'{"id":9,"txn_id":3,"entry_id":null,"opening_of":null,"date":"2026-01-12","account_id":35,"currency":"USD","amount":4500,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(37,8,'insert','posting',15,NULL);
INSERT INTO "change" VALUES(38,8,'insert','posting',16,NULL);
INSERT INTO "change" VALUES(39,8,'update','txn',3,'{"id":3,"account_id":45,"currency":"USD","date":"2026-01-12","amount":-4500,"description":"FERN CAFE 0231","vendor":"Fern Cafe","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(40,9,'delete','posting',6,'{"id":6,"txn_id":4,"entry_id":null,"opening_of":null,"date":"2026-01-20","account_id":45,"currency":"USD","amount":70000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(41,9,'delete','posting',10,'{"id":10,"txn_id":4,"entry_id":null,"opening_of":null,"date":"2026-01-20","account_id":35,"currency":"USD","amount":-70000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(42,9,'insert','posting',17,NULL);
INSERT INTO "change" VALUES(43,9,'insert','posting',18,NULL);
INSERT INTO "change" VALUES(44,9,'update','txn',4,'{"id":4,"account_id":45,"currency":"USD","date":"2026-01-20","amount":70000,"description":"WIRE FROM R OKONKWO","vendor":"Wire From R Okonkwo","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(45,10,'insert','entry',1,NULL);
INSERT INTO "change" VALUES(46,10,'insert','posting',19,NULL);
INSERT INTO "change" VALUES(47,10,'insert','posting',20,NULL);
INSERT INTO "change" VALUES(48,11,'insert','company',1,NULL);
INSERT INTO "change" VALUES(49,12,'insert','customer',1,NULL);
INSERT INTO "change" VALUES(50,13,'insert','invoice',1,NULL);
INSERT INTO "change" VALUES(51,14,'claim','invoice numbers',0,NULL);
INSERT INTO "change" VALUES(52,14,'update','invoice',1,'{"id":1,"customer_id":1,"state":"draft","currency":"USD","lines":"[{\"description\":\"Design\",\"qty\":1,\"rate\":25000,\"tax_rate_bp\":0,\"amount\":25000,\"tax\":0}]","subtotal":25000,"tax_total":0,"due_in_days":30,"subject":null,"notes":null,"sequence":null,"number":null,"issued_on":null,"due_on":null,"parties":null,"voided_on":null,"void_reason":null}');
INSERT INTO "change" VALUES(53,14,'insert','entry',2,NULL);
INSERT INTO "change" VALUES(54,14,'insert','posting',21,NULL);
INSERT INTO "change" VALUES(55,14,'insert','posting',22,NULL);
INSERT INTO "change" VALUES(56,15,'insert','payment',1,NULL);
INSERT INTO "change" VALUES(57,15,'insert','entry',3,NULL);
INSERT INTO "change" VALUES(58,15,'insert','posting',23,NULL);
INSERT INTO "change" VALUES(59,15,'insert','posting',24,NULL);
INSERT INTO "change" VALUES(60,15,'insert','posting',25,NULL);
INSERT INTO "change" VALUES(61,15,'insert','entry',4,NULL);
INSERT INTO "change" VALUES(62,15,'insert','posting',26,NULL);
INSERT INTO "change" VALUES(63,15,'insert','posting',27,NULL);
INSERT INTO "change" VALUES(64,15,'insert','application',1,NULL);
INSERT INTO "change" VALUES(65,15,'claim','invoice',1,NULL);
INSERT INTO "change" VALUES(66,15,'claim','payment',1,NULL);
INSERT INTO "change" VALUES(67,16,'insert','period_close',1,NULL);
INSERT INTO "change" VALUES(68,16,'claim','locks',0,NULL);
INSERT INTO "change" VALUES(69,17,'rely','statements of',45,NULL);
INSERT INTO "change" VALUES(70,17,'insert','statement',2,NULL);
INSERT INTO "change" VALUES(71,17,'insert','txn',5,NULL);
INSERT INTO "change" VALUES(72,17,'insert','txn',6,NULL);
INSERT INTO "change" VALUES(73,17,'insert','txn',7,NULL);
INSERT INTO "change" VALUES(74,17,'insert','txn',8,NULL);
INSERT INTO "change" VALUES(75,17,'insert','posting',28,NULL);
INSERT INTO "change" VALUES(76,17,'insert','posting',29,NULL);
INSERT INTO "change" VALUES(77,17,'insert','posting',30,NULL);
INSERT INTO "change" VALUES(78,17,'insert','posting',31,NULL);
INSERT INTO "change" VALUES(79,17,'insert','posting',32,NULL);
INSERT INTO "change" VALUES(80,17,'insert','posting',33,NULL);
INSERT INTO "change" VALUES(81,17,'insert','posting',34,NULL);
INSERT INTO "change" VALUES(82,17,'insert','posting',35,NULL);
INSERT INTO "change" VALUES(83,17,'insert','listing',5,NULL);
INSERT INTO "change" VALUES(84,17,'insert','listing',6,NULL);
INSERT INTO "change" VALUES(85,17,'insert','listing',7,NULL);
INSERT INTO "change" VALUES(86,17,'insert','listing',8,NULL);
INSERT INTO "change" VALUES(87,18,'delete','posting',28,'{"id":28,"txn_id":5,"entry_id":null,"opening_of":null,"date":"2026-02-03","account_id":45,"currency":"USD","amount":300000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(88,18,'delete','posting',32,'{"id":32,"txn_id":5,"entry_id":null,"opening_of":null,"date":"2026-02-03","account_id":35,"currency":"USD","amount":-300000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(89,18,'insert','posting',36,NULL);
INSERT INTO "change" VALUES(90,18,'insert','posting',37,NULL);
INSERT INTO "change" VALUES(91,18,'update','txn',5,'{"id":5,"account_id":45,"currency":"USD","date":"2026-02-03","amount":300000,"description":"REMOTE ONLINE DEPOSIT","vendor":"Remote Online Deposit","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(92,19,'delete','posting',29,'{"id":29,"txn_id":6,"entry_id":null,"opening_of":null,"date":"2026-02-06","account_id":45,"currency":"USD","amount":-50000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(93,19,'delete','posting',33,'{"id":33,"txn_id":6,"entry_id":null,"opening_of":null,"date":"2026-02-06","account_id":35,"currency":"USD","amount":50000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(94,19,'insert','posting',38,NULL);
INSERT INTO "change" VALUES(95,19,'insert','posting',39,NULL);
INSERT INTO "change" VALUES(96,19,'update','txn',6,'{"id":6,"account_id":45,"currency":"USD","date":"2026-02-06","amount":-50000,"description":"CHECK 1042","vendor":"Check 1042","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(97,20,'delete','posting',30,'{"id":30,"txn_id":7,"entry_id":null,"opening_of":null,"date":"2026-02-11","account_id":45,"currency":"USD","amount":-2000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(98,20,'delete','posting',34,'{"id":34,"txn_id":7,"entry_id":null,"opening_of":null,"date":"2026-02-11","account_id":35,"currency":"USD","amount":2000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(99,20,'insert','posting',40,NULL);
INSERT INTO "change" VALUES(100,20,'insert','posting',41,NULL);
INSERT INTO "change" VALUES(101,20,'update','txn',7,'{"id":7,"account_id":45,"currency":"USD","date":"2026-02-11","amount":-2000,"description":"FERN CAFE 0231","vendor":"Fern Cafe","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(102,21,'delete','posting',31,'{"id":31,"txn_id":8,"entry_id":null,"opening_of":null,"date":"2026-02-15","account_id":45,"currency":"USD","amount":-9000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(103,21,'delete','posting',35,'{"id":35,"txn_id":8,"entry_id":null,"opening_of":null,"date":"2026-02-15","account_id":35,"currency":"USD","amount":9000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(104,21,'insert','posting',42,NULL);
INSERT INTO "change" VALUES(105,21,'insert','posting',43,NULL);
INSERT INTO "change" VALUES(106,21,'update','txn',8,'{"id":8,"account_id":45,"currency":"USD","date":"2026-02-15","amount":-9000,"description":"OAK PAPER","vendor":"Oak Paper","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(107,22,'update','account',26,'{"id":26,"name":"Ask client","type":"expense","about":"not sure; to be asked","role":"ask","code":null,"kind":null,"currency":null,"institution":null,"last4":null,"opened_on":null,"notes":null}');
INSERT INTO "change" VALUES(108,23,'insert','alias',1,NULL);
INSERT INTO "change" VALUES(109,23,'update','txn',6,'{"id":6,"account_id":45,"currency":"USD","date":"2026-02-06","amount":-50000,"description":"CHECK 1042","vendor":"Check 1042","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"transfer","category_id":43,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":"Chosen by you","pair_id":null,"no_payment":0,"revision":1}');
INSERT INTO "change" VALUES(110,24,'insert','alias',2,NULL);
INSERT INTO "change" VALUES(111,24,'update','txn',8,'{"id":8,"account_id":45,"currency":"USD","date":"2026-02-15","amount":-9000,"description":"OAK PAPER","vendor":"Oak Paper","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"purchase","category_id":26,"elsewhere":null,"split":0,"spent":9000,"cadence":null,"note":null,"coded_by":"Chosen by you","pair_id":null,"no_payment":0,"revision":1}');
CREATE TABLE company (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, address TEXT, tax_id TEXT, payment_instructions TEXT,
  footer_note TEXT, country TEXT, currency TEXT, currencies TEXT, tax_label TEXT, tax_rate_bp INTEGER,
  tax_registered INTEGER, tax_id_label TEXT, number_format TEXT, logo TEXT
) STRICT;
INSERT INTO "company" VALUES(1,'Birch Works','1 Elm St',NULL,NULL,NULL,'US','USD',NULL,NULL,NULL,0,NULL,NULL,NULL);
CREATE TABLE credit (
  id INTEGER PRIMARY KEY AUTOINCREMENT, invoice_id INTEGER NOT NULL REFERENCES invoice,
  amount INTEGER NOT NULL, tax INTEGER NOT NULL, entry_id INTEGER NOT NULL REFERENCES entry
) STRICT;
CREATE TABLE customer (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL COLLATE NOCASE UNIQUE, email TEXT, address TEXT,
  tax_id TEXT, terms TEXT NOT NULL, credit_limit INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "customer" VALUES(1,'Cedar Books',NULL,'2 Oak St',NULL,'net30',0);
CREATE TABLE entry (
  id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, date TEXT NOT NULL, memo TEXT NOT NULL,
  subject TEXT, reverses_id INTEGER REFERENCES entry
) STRICT;
INSERT INTO "entry" VALUES(1,'manual','2026-01-25','Roof',NULL,NULL);
INSERT INTO "entry" VALUES(2,'invoice','2026-01-26','Invoice INV-0001 to Cedar Books','INV-0001',NULL);
INSERT INTO "entry" VALUES(3,'payment','2026-01-28','Payment from Cedar Books','P-0001',NULL);
INSERT INTO "entry" VALUES(4,'application','2026-01-28','P-0001 applied to INV-0001 to Cedar Books','P-0001',NULL);
CREATE TABLE invoice (
  id INTEGER PRIMARY KEY AUTOINCREMENT, customer_id INTEGER NOT NULL REFERENCES customer,
  state TEXT NOT NULL CHECK (state IN ('draft', 'issued', 'void')), currency TEXT NOT NULL, lines TEXT NOT NULL,
  subtotal INTEGER NOT NULL, tax_total INTEGER NOT NULL, due_in_days INTEGER NOT NULL, subject TEXT, notes TEXT,
  sequence INTEGER, number TEXT UNIQUE, issued_on TEXT, due_on TEXT, parties TEXT, voided_on TEXT, void_reason TEXT
) STRICT;
INSERT INTO "invoice" VALUES(1,1,'issued','USD','[{"description":"Design","qty":1,"rate":25000,"tax_rate_bp":0,"amount":25000,"tax":0}]',25000,0,30,NULL,NULL,1,'INV-0001','2026-01-26','2026-02-25','{"seller":{"id":1,"name":"Birch Works","address":"1 Elm St","tax_id":null,"payment_instructions":null,"footer_note":null,"country":"US","currency":"USD","currencies":null,"tax_label":null,"tax_rate_bp":null,"tax_registered":0,"tax_id_label":null,"number_format":null,"logo":null},"buyer":{"id":1,"name":"Cedar Books","email":null,"address":"2 Oak St","tax_id":null,"terms":"net30","credit_limit":0}}',NULL,NULL);
CREATE TABLE listing (
  id INTEGER PRIMARY KEY AUTOINCREMENT, statement_id INTEGER NOT NULL REFERENCES statement,
  txn_id INTEGER NOT NULL REFERENCES txn, row_index INTEGER NOT NULL,
  date TEXT NOT NULL, description TEXT NOT NULL, place TEXT, line INTEGER
) STRICT;
INSERT INTO "listing" VALUES(1,1,1,1,'2026-01-05','REMOTE ONLINE DEPOSIT',NULL,NULL);
INSERT INTO "listing" VALUES(2,1,2,2,'2026-01-08','CHECK 1041',NULL,NULL);
INSERT INTO "listing" VALUES(3,1,3,3,'2026-01-12','FERN CAFE 0231',NULL,NULL);
INSERT INTO "listing" VALUES(4,1,4,4,'2026-01-20','WIRE FROM R OKONKWO',NULL,NULL);
INSERT INTO "listing" VALUES(5,2,5,1,'2026-02-03','REMOTE ONLINE DEPOSIT',NULL,NULL);
INSERT INTO "listing" VALUES(6,2,6,2,'2026-02-06','CHECK 1042',NULL,NULL);
INSERT INTO "listing" VALUES(7,2,7,3,'2026-02-11','FERN CAFE 0231',NULL,NULL);
INSERT INTO "listing" VALUES(8,2,8,4,'2026-02-15','OAK PAPER',NULL,NULL);
CREATE TABLE opening (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, date TEXT NOT NULL, amount INTEGER NOT NULL, UNIQUE (account_id, currency)
) STRICT;
INSERT INTO "opening" VALUES(1,33,'USD','2026-01-01',400000);
CREATE TABLE payment (
  id INTEGER PRIMARY KEY AUTOINCREMENT, customer_id INTEGER NOT NULL REFERENCES customer,
  amount INTEGER NOT NULL, currency TEXT NOT NULL, method TEXT, reference TEXT, received_on TEXT NOT NULL,
  txn_id INTEGER REFERENCES txn, void_reason TEXT
) STRICT;
INSERT INTO "payment" VALUES(1,1,10000,'USD',NULL,NULL,'2026-01-28',NULL,NULL);
CREATE TABLE period_close (id INTEGER PRIMARY KEY AUTOINCREMENT, through TEXT NOT NULL, reason TEXT NOT NULL) STRICT;
INSERT INTO "period_close" VALUES(1,'2026-01-31','January');
CREATE TABLE posting (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  txn_id INTEGER REFERENCES txn, entry_id INTEGER REFERENCES entry, opening_of INTEGER,
  date TEXT NOT NULL, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, amount INTEGER NOT NULL,
  basis TEXT CHECK (basis IN ('cash', 'accrual')), other_id INTEGER REFERENCES account, note TEXT,
  CHECK ((txn_id IS NOT NULL) + (entry_id IS NOT NULL) + (opening_of IS NOT NULL) = 1)
) STRICT;
INSERT INTO "posting" VALUES(1,NULL,NULL,33,'2026-01-01',33,'USD',400000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(2,NULL,NULL,33,'2026-01-01',41,'USD',-400000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(11,1,NULL,NULL,'2026-01-05',45,'USD',100000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(12,1,NULL,NULL,'2026-01-05',33,'USD',-100000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(13,2,NULL,NULL,'2026-01-08',45,'USD',-30000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(14,2,NULL,NULL,'2026-01-08',26,'USD',30000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(15,3,NULL,NULL,'2026-01-12',45,'USD',-4500,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(16,3,NULL,NULL,'2026-01-12',9,'USD',4500,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(17,4,NULL,NULL,'2026-01-20',45,'USD',70000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(18,4,NULL,NULL,'2026-01-20',26,'USD',-70000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(19,NULL,1,NULL,'2026-01-25',15,'USD',50000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(20,NULL,1,NULL,'2026-01-25',43,'USD',-50000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(21,NULL,2,NULL,'2026-01-26',33,'USD',25000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(22,NULL,2,NULL,'2026-01-26',27,'USD',-25000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(23,NULL,3,NULL,'2026-01-28',34,'USD',10000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(24,NULL,3,NULL,'2026-01-28',38,'USD',-10000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(25,NULL,3,NULL,'2026-01-28',27,'USD',-10000,'cash',NULL,NULL);
INSERT INTO "posting" VALUES(26,NULL,4,NULL,'2026-01-28',38,'USD',10000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(27,NULL,4,NULL,'2026-01-28',33,'USD',-10000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(36,5,NULL,NULL,'2026-02-03',45,'USD',300000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(37,5,NULL,NULL,'2026-02-03',33,'USD',-300000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(38,6,NULL,NULL,'2026-02-06',45,'USD',-50000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(39,6,NULL,NULL,'2026-02-06',43,'USD',50000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(40,7,NULL,NULL,'2026-02-11',45,'USD',-2000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(41,7,NULL,NULL,'2026-02-11',9,'USD',2000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(42,8,NULL,NULL,'2026-02-15',45,'USD',-9000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(43,8,NULL,NULL,'2026-02-15',26,'USD',9000,NULL,NULL,NULL);
CREATE TABLE proposal (id INTEGER PRIMARY KEY AUTOINCREMENT, filled_in_turn TEXT, applied_by INTEGER) STRICT;
CREATE TABLE proposal_line (
  proposal_id INTEGER NOT NULL REFERENCES proposal, txn_id INTEGER NOT NULL, revision INTEGER NOT NULL,
  category_id INTEGER, elsewhere TEXT, source TEXT, always INTEGER NOT NULL, recurring INTEGER,
  PRIMARY KEY (proposal_id, txn_id)
) STRICT, WITHOUT ROWID;
CREATE TABLE receipt (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, hash TEXT NOT NULL UNIQUE, date TEXT NOT NULL,
  total INTEGER NOT NULL, currency TEXT NOT NULL, vendor TEXT, lines TEXT NOT NULL, note TEXT, original TEXT,
  txn_id INTEGER UNIQUE REFERENCES txn
) STRICT;
CREATE TABLE rule (
  id INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT NOT NULL COLLATE NOCASE,
  category_id INTEGER NOT NULL REFERENCES account, match TEXT, vendor TEXT, from_date TEXT, to_date TEXT,
  currency TEXT, ended TEXT
) STRICT;
CREATE TABLE setting (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, value TEXT NOT NULL) STRICT;
INSERT INTO "setting" VALUES(1,'chart','business');
CREATE TABLE statement (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  name TEXT NOT NULL, label TEXT, hash TEXT NOT NULL, fingerprint TEXT NOT NULL,
  period_start TEXT NOT NULL, period_end TEXT NOT NULL, opening INTEGER, closing INTEGER,
  reconciled INTEGER NOT NULL, original TEXT, reading TEXT
) STRICT;
INSERT INTO "statement" VALUES(1,45,'Checking 1100, to 2026-01-31','Checking 1100','7b60638fddada4a87b34cb4f1cdb28dba2a09589b4f7f3b0f7d5a7732a015fec','7b60638fddada4a87b34cb4f1cdb28dba2a09589b4f7f3b0f7d5a7732a015fec','2026-01-01','2026-01-31',0,135500,1,'1130f745f19fb63c527a8dc8144f663383ea8a8d8379c59de19f7c64265ceaa5.txt',NULL);
INSERT INTO "statement" VALUES(2,45,'Checking 1100, to 2026-02-28','Checking 1100','0dc750ac36c28140f4e40c2c6f387326d46b371cf407fa26bfa155fc4e07185b','0dc750ac36c28140f4e40c2c6f387326d46b371cf407fa26bfa155fc4e07185b','2026-02-01','2026-02-28',135500,374500,1,'3e1607c6a6f05d61d34512e0a0cdee4379549ba8154843dc74b31c4d7603ef99.txt',NULL);
CREATE TABLE subscription (
  id INTEGER PRIMARY KEY AUTOINCREMENT, vendor TEXT NOT NULL COLLATE NOCASE, currency TEXT NOT NULL,
  cadence TEXT NOT NULL, amount INTEGER NOT NULL, start TEXT, tolerance_bp INTEGER NOT NULL,
  ended_on TEXT, end_reason TEXT
) STRICT;
CREATE TABLE txn (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, date TEXT NOT NULL, amount INTEGER NOT NULL, description TEXT NOT NULL,
  vendor TEXT NOT NULL COLLATE NOCASE, bank_id TEXT, memo TEXT, check_number TEXT, cardholder TEXT,
  status TEXT NOT NULL DEFAULT 'unreviewed', category_id INTEGER REFERENCES account, elsewhere TEXT,
  split INTEGER NOT NULL DEFAULT 0, spent INTEGER NOT NULL DEFAULT 0, cadence TEXT, note TEXT, coded_by TEXT,
  pair_id INTEGER REFERENCES txn, no_payment INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "txn" VALUES(1,45,'USD','2026-01-05',100000,'REMOTE ONLINE DEPOSIT','Remote Online Deposit',NULL,NULL,NULL,NULL,'transfer',33,NULL,0,0,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(2,45,'USD','2026-01-08',-30000,'CHECK 1041','Check 1041',NULL,NULL,NULL,NULL,'purchase',26,NULL,0,30000,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(3,45,'USD','2026-01-12',-4500,'FERN CAFE 0231','Fern Cafe',NULL,NULL,NULL,NULL,'purchase',9,NULL,0,4500,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(4,45,'USD','2026-01-20',70000,'WIRE FROM R OKONKWO','Wire From R Okonkwo',NULL,NULL,NULL,NULL,'income',26,NULL,0,0,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(5,45,'USD','2026-02-03',300000,'REMOTE ONLINE DEPOSIT','Remote Online Deposit',NULL,NULL,NULL,NULL,'transfer',33,NULL,0,0,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(6,45,'USD','2026-02-06',-50000,'CHECK 1042','Alder Roofing',NULL,NULL,NULL,NULL,'transfer',43,NULL,0,0,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(7,45,'USD','2026-02-11',-2000,'FERN CAFE 0231','Fern Cafe',NULL,NULL,NULL,NULL,'purchase',9,NULL,0,2000,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(8,45,'USD','2026-02-15',-9000,'OAK PAPER','Oak Stationers',NULL,NULL,NULL,NULL,'purchase',26,NULL,0,9000,NULL,NULL,'Chosen by you',NULL,0,1);
CREATE TABLE vendor (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL COLLATE NOCASE UNIQUE,
  category_id INTEGER REFERENCES account, elsewhere TEXT
) STRICT;
CREATE INDEX txn_account ON txn (account_id, date, amount);
CREATE INDEX txn_date ON txn (date);
CREATE INDEX txn_status ON txn (status, currency, date, amount);
CREATE INDEX txn_vendor ON txn (vendor, currency, date, amount, spent, status);
CREATE INDEX txn_pair ON txn (pair_id) WHERE pair_id IS NOT NULL;
CREATE INDEX listing_statement ON listing (statement_id, txn_id);
CREATE INDEX listing_txn ON listing (txn_id);
CREATE INDEX posting_account ON posting (account_id, currency, date, amount, basis, txn_id);
CREATE INDEX posting_txn ON posting (txn_id);
CREATE INDEX posting_entry ON posting (entry_id) WHERE entry_id IS NOT NULL;
CREATE INDEX posting_opening ON posting (opening_of) WHERE opening_of IS NOT NULL;
CREATE INDEX payment_txn ON payment (txn_id);
CREATE INDEX application_invoice ON application (invoice_id);
CREATE INDEX application_payment ON application (payment_id);
CREATE INDEX change_audit ON change (audit_id);
CREATE INDEX credit_invoice ON credit (invoice_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('setting',1);
INSERT INTO "sqlite_sequence" VALUES('account',45);
INSERT INTO "sqlite_sequence" VALUES('audit',24);
INSERT INTO "sqlite_sequence" VALUES('opening',1);
INSERT INTO "sqlite_sequence" VALUES('posting',43);
INSERT INTO "sqlite_sequence" VALUES('statement',2);
INSERT INTO "sqlite_sequence" VALUES('txn',8);
INSERT INTO "sqlite_sequence" VALUES('listing',8);
INSERT INTO "sqlite_sequence" VALUES('entry',4);
INSERT INTO "sqlite_sequence" VALUES('company',1);
INSERT INTO "sqlite_sequence" VALUES('customer',1);
INSERT INTO "sqlite_sequence" VALUES('invoice',1);
INSERT INTO "sqlite_sequence" VALUES('payment',1);
INSERT INTO "sqlite_sequence" VALUES('application',1);
INSERT INTO "sqlite_sequence" VALUES('period_close',1);
INSERT INTO "sqlite_sequence" VALUES('alias',2);
COMMIT;
PRAGMA user_version = 2;

-- Books in format 1, which every later version must open whole. Never edit this file.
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
INSERT INTO "account" VALUES(4,'Equipment','expense','computers, electronics, tools, furniture',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(5,'Groceries','expense','supermarkets, food stores',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(6,'Insurance','expense','insurance premiums',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(7,'Meals','expense','restaurants, cafes, coffee, food delivery',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(8,'Office supplies','expense','stationery, printing, general online shopping',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(9,'Payroll','expense','wages, payroll services',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(10,'Phone and internet','expense','mobile, broadband',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(11,'Professional services','expense','lawyers, accountants, consultants',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(12,'Rent','expense','office, coworking, storage',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(13,'Repairs','expense','maintenance, cleaning, hardware stores',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(14,'Shipping','expense','postage, couriers',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(15,'Software and subscriptions','expense','apps, cloud, hosting, streaming, memberships','subscriptions',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(16,'Taxes and licences','expense','business taxes, permits',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(17,'Training','expense','courses, books, conferences',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(18,'Travel','expense','flights, hotels, trains, taxis, rides',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(19,'Utilities','expense','electricity, gas, water',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(20,'Vehicle','expense','fuel stations, parking, tolls, car repairs',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(21,'Depreciation','expense','wear on fixed assets',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(22,'Bank fees','expense','bank, card and processing fees','fees',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(23,'Interest charged','expense','interest on cards and loans','interest',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(24,'Ask client','expense','not sure; to be asked','ask',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(25,'Sales','income','money from customers, payouts','sales',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(26,'Interest earned','income','interest from a bank','interest-earned',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(27,'Other income','income','rewards, grants, other money earned','other-income',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(28,'Fixed assets','asset','vehicles, machinery, property',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(29,'Cash','asset','cash withdrawn or in hand',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(30,'In transit','asset','transfer between own accounts','transit',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(31,'Accounts receivable','asset','issued invoices not yet paid','receivable',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(32,'Undeposited funds','asset','recorded payments not yet on a statement','undeposited',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(33,'Uncategorised','asset','rows not yet reviewed','uncategorised',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(34,'Loans','liability','money borrowed, principal repaid',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(35,'Sales tax payable','liability','sales tax or VAT collected','tax',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(36,'Customer deposits','liability','payments not yet applied to an invoice','prepaid',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(37,'Owner''s draw','equity','money the owner takes, personal spending',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(38,'Owner''s contribution','equity','money the owner puts in',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(39,'Opening balances','equity','what the accounts held at the start','opening',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(40,'Ignored','equity','rows set aside from every report of income or spending','ignored',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "account" VALUES(41,'Checking 1100','asset','',NULL,NULL,'bank','USD',NULL,'1100',NULL,NULL);
INSERT INTO "account" VALUES(42,'Visa 4421','liability','',NULL,NULL,'card','USD',NULL,'4421',NULL,NULL);
CREATE TABLE alias (
  id INTEGER PRIMARY KEY AUTOINCREMENT, printed TEXT NOT NULL COLLATE NOCASE UNIQUE, vendor TEXT NOT NULL
) STRICT;
INSERT INTO "alias" VALUES(1,'Cloudloft','Cloud Loft');
CREATE TABLE application (
  id INTEGER PRIMARY KEY AUTOINCREMENT, payment_id INTEGER NOT NULL REFERENCES payment,
  invoice_id INTEGER NOT NULL REFERENCES invoice, amount INTEGER NOT NULL, tax INTEGER NOT NULL,
  automatic INTEGER NOT NULL, entry_id INTEGER NOT NULL REFERENCES entry
) STRICT;
INSERT INTO "application" VALUES(1,1,1,100000,0,1,3);
CREATE TABLE audit (
  id INTEGER PRIMARY KEY AUTOINCREMENT, at TEXT NOT NULL, command TEXT NOT NULL, actor TEXT NOT NULL, turn TEXT,
  reason TEXT, subject_id TEXT, args_json TEXT NOT NULL, ok INTEGER NOT NULL, summary TEXT, error TEXT,
  undo TEXT CHECK (undo IN ('anyone', 'person')), undone_by INTEGER
) STRICT;
INSERT INTO "audit" VALUES(1,'2026-12-25T21:49:23.876Z','core_set_company_profile','person',NULL,NULL,NULL,'{"name":"Birch Works","currency":"USD"}',1,'Saved the details of Birch Works.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(2,'2026-12-25T21:49:23.886Z','core_create_customer','person',NULL,NULL,'C-0001','{"name":"Lark Studio","address":"1 Quay Road"}',1,'Added the customer Lark Studio.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(3,'2026-12-25T21:49:23.897Z','solo_draft_invoice','person',NULL,NULL,'INV-0001','{"customer_id":"C-0001","lines":[{"description":"Design","rate":300000}]}',1,'Made draft INV-0001 to Lark Studio, for $3,000.00.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(4,'2026-12-25T21:49:23.933Z','solo_issue_invoice','person',NULL,NULL,'INV-0001','{"invoice_id":"INV-0001","issued_on":"2026-05-01"}',1,'Issued INV-0001 to Lark Studio, for $3,000.00, due 2026-05-31.',NULL,'person',NULL);
INSERT INTO "audit" VALUES(5,'2026-12-25T21:49:24.275Z','solo_record_payment','person',NULL,NULL,'P-0001','{"customer_id":"C-0001","amount":100000,"received_at":"2026-05-08"}',1,'Recorded $1,000.00 from Lark Studio. $1,000.00 is applied to INV-0001 to Lark Studio; $2,000.00 is still open.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(6,'2026-12-25T21:49:24.286Z','gl_set_opening_balance','person',NULL,NULL,'ACC-0034','{"account":"Loans","date":"2026-05-01","amount":500000}',1,'Set the opening balance of Loans to $5,000.00, on 2026-05-01.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(7,'2026-12-25T21:49:24.290Z','gl_close_period','person',NULL,'Before these books',NULL,'{"through":"2026-04-30","reason":"Before these books"}',1,'Locked the books through 2026-04-30.',NULL,'person',NULL);
INSERT INTO "audit" VALUES(8,'2026-12-25T21:49:24.294Z','purch_import_statement','person',NULL,NULL,'SRC-0001','{"text":"Statement read by hostel. Money out is negative.\nAccount: Checking 1100\nKind: bank\nCurrency: USD\nPeriod start: 2026-05-01\nPeriod end: 2026-05-31\nOpening balance: 2000.00\nClosing balance: 1960.00\n2026-05-02\tMEADOW LOAN\t-1000.00\n2026-05-09\tLARK STUDIO\t1000.00\n2026-05-20\tVISA 4421 PAYMENT\t-40.00\nRow count: 3\nTotal in: 1000.00\nTotal out: -1040.00\n"}',1,'Imported 3 rows into Checking 1100, 2026-05-01 to 2026-05-31. The balances agree.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(9,'2026-12-25T21:49:24.319Z','purch_import_statement','person',NULL,NULL,'SRC-0002','{"text":"Statement read by hostel. Money out is negative.\nAccount: Visa 4421\nKind: card\nCurrency: USD\nPeriod start: 2026-05-01\nPeriod end: 2026-05-31\nOpening balance: -40.00\nClosing balance: -29.50\n2026-05-04\tFERN CAFE\t-4.50\n2026-05-05\tCLOUDLOFT.COM\t-25.00\n2026-05-21\tPAYMENT THANK YOU\t40.00\nRow count: 3\nTotal in: 40.00\nTotal out: -29.50\n"}',1,'Imported 3 rows into Visa 4421, 2026-05-01 to 2026-05-31. The balances agree.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(10,'2026-12-25T21:49:24.328Z','purch_add_rule','person',NULL,NULL,'RL-0001','{"label":"Cafes","match":"cafe","category":"Meals"}',1,'Added the rule Cafes; it fits 1 unreviewed row.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(11,'2026-12-25T21:49:24.334Z','purch_set_vendor','person',NULL,NULL,'T-0005','{"transaction_id":"T-0005","vendor":"Cloud Loft"}',1,'Cloudloft is now Cloud Loft, on 1 row.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(12,'2026-12-25T21:49:24.339Z','purch_declare_subscription','person',NULL,NULL,'SUB-0001','{"vendor":"Cloud Loft","cadence":"monthly","amount":2500}',1,'Declared Cloud Loft, $25.00 monthly.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(13,'2026-12-25T21:49:24.354Z','purch_add_receipt','person',NULL,NULL,'R-0001','{"text":"Fern Cafe\n2026-05-04\nTotal 4.50"}',1,'Kept a receipt for $4.50, dated 2026-05-04. It is matched to Fern Cafe on 2026-05-04.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(14,'2026-12-25T21:49:24.363Z','purch_propose_review','person',NULL,NULL,'PR-0001','{"categories":[{"vendor":"Cloud Loft","category":"Software"}]}',1,'Proposed categories for 5 of 6 rows; 1 vendor to go.',NULL,NULL,NULL);
INSERT INTO "audit" VALUES(15,'2026-12-25T21:49:24.378Z','purch_apply_proposal','person',NULL,NULL,'PR-0001','{}',1,'Saved categories for 5 rows.',NULL,'anyone',NULL);
INSERT INTO "audit" VALUES(16,'2026-12-25T21:49:24.386Z','purch_split_transaction','person',NULL,NULL,'T-0001','{"transaction_id":"T-0001","parts":[{"amount":-82000,"category":"Loans"},{"amount":-18000,"category":"Interest charged"}]}',1,'Split Meadow Loan into -$820.00 Loans, -$180.00 Interest charged.',NULL,'anyone',NULL);
CREATE TABLE change (
  id INTEGER PRIMARY KEY, audit_id INTEGER NOT NULL, op TEXT NOT NULL,
  subject TEXT NOT NULL, row_id INTEGER NOT NULL, before TEXT
) STRICT;
INSERT INTO "change" VALUES(1,1,'insert','company',1,NULL);
INSERT INTO "change" VALUES(2,2,'insert','customer',1,NULL);
INSERT INTO "change" VALUES(3,3,'insert','invoice',1,NULL);
INSERT INTO "change" VALUES(4,4,'claim','invoice numbers',0,NULL);
INSERT INTO "change" VALUES(5,4,'update','invoice',1,'{"id":1,"customer_id":1,"state":"draft","currency":"USD","lines":"[{\"description\":\"Design\",\"qty\":1,\"rate\":300000,\"tax_rate_bp\":0,\"amount\":300000,\"tax\":0}]","subtotal":300000,"tax_total":0,"due_in_days":30,"subject":null,"notes":null,"sequence":null,"number":null,"issued_on":null,"due_on":null,"parties":null,"voided_on":null,"void_reason":null}');
INSERT INTO "change" VALUES(6,4,'insert','entry',1,NULL);
INSERT INTO "change" VALUES(7,4,'insert','posting',1,NULL);
INSERT INTO "change" VALUES(8,4,'insert','posting',2,NULL);
INSERT INTO "change" VALUES(9,5,'insert','payment',1,NULL);
INSERT INTO "change" VALUES(10,5,'insert','entry',2,NULL);
INSERT INTO "change" VALUES(11,5,'insert','posting',3,NULL);
INSERT INTO "change" VALUES(12,5,'insert','posting',4,NULL);
INSERT INTO "change" VALUES(13,5,'insert','posting',5,NULL);
INSERT INTO "change" VALUES(14,5,'insert','entry',3,NULL);
INSERT INTO "change" VALUES(15,5,'insert','posting',6,NULL);
INSERT INTO "change" VALUES(16,5,'insert','posting',7,NULL);
INSERT INTO "change" VALUES(17,5,'insert','application',1,NULL);
INSERT INTO "change" VALUES(18,5,'claim','invoice',1,NULL);
INSERT INTO "change" VALUES(19,5,'claim','payment',1,NULL);
INSERT INTO "change" VALUES(20,6,'insert','opening',1,NULL);
INSERT INTO "change" VALUES(21,6,'claim','opening of',34,NULL);
INSERT INTO "change" VALUES(22,7,'insert','period_close',1,NULL);
INSERT INTO "change" VALUES(23,7,'claim','locks',0,NULL);
INSERT INTO "change" VALUES(24,8,'insert','account',41,NULL);
INSERT INTO "change" VALUES(25,8,'rely','statements of',41,NULL);
INSERT INTO "change" VALUES(26,8,'insert','statement',1,NULL);
INSERT INTO "change" VALUES(27,8,'insert','txn',1,NULL);
INSERT INTO "change" VALUES(28,8,'insert','posting',10,NULL);
INSERT INTO "change" VALUES(29,8,'insert','posting',11,NULL);
INSERT INTO "change" VALUES(30,8,'insert','listing',1,NULL);
INSERT INTO "change" VALUES(31,8,'insert','txn',2,NULL);
INSERT INTO "change" VALUES(32,8,'insert','posting',12,NULL);
INSERT INTO "change" VALUES(33,8,'insert','posting',13,NULL);
INSERT INTO "change" VALUES(34,8,'insert','listing',2,NULL);
INSERT INTO "change" VALUES(35,8,'insert','txn',3,NULL);
INSERT INTO "change" VALUES(36,8,'insert','posting',14,NULL);
INSERT INTO "change" VALUES(37,8,'insert','posting',15,NULL);
INSERT INTO "change" VALUES(38,8,'insert','listing',3,NULL);
INSERT INTO "change" VALUES(39,9,'insert','account',42,NULL);
INSERT INTO "change" VALUES(40,9,'rely','statements of',42,NULL);
INSERT INTO "change" VALUES(41,9,'insert','statement',2,NULL);
INSERT INTO "change" VALUES(42,9,'insert','txn',4,NULL);
INSERT INTO "change" VALUES(43,9,'insert','posting',18,NULL);
INSERT INTO "change" VALUES(44,9,'insert','posting',19,NULL);
INSERT INTO "change" VALUES(45,9,'insert','listing',4,NULL);
INSERT INTO "change" VALUES(46,9,'insert','txn',5,NULL);
INSERT INTO "change" VALUES(47,9,'insert','posting',20,NULL);
INSERT INTO "change" VALUES(48,9,'insert','posting',21,NULL);
INSERT INTO "change" VALUES(49,9,'insert','listing',5,NULL);
INSERT INTO "change" VALUES(50,9,'insert','txn',6,NULL);
INSERT INTO "change" VALUES(51,9,'insert','posting',22,NULL);
INSERT INTO "change" VALUES(52,9,'insert','posting',23,NULL);
INSERT INTO "change" VALUES(53,9,'insert','listing',6,NULL);
INSERT INTO "change" VALUES(54,10,'insert','rule',1,NULL);
INSERT INTO "change" VALUES(55,11,'insert','alias',1,NULL);
INSERT INTO "change" VALUES(56,11,'update','txn',5,'{"id":5,"account_id":42,"currency":"USD","date":"2026-05-05","amount":-2500,"description":"CLOUDLOFT.COM","vendor":"Cloudloft","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(57,12,'insert','subscription',1,NULL);
INSERT INTO "change" VALUES(58,13,'insert','receipt',1,NULL);
INSERT INTO "change" VALUES(59,15,'delete','posting',18,'{"id":18,"txn_id":4,"entry_id":null,"opening_of":null,"date":"2026-05-04","account_id":42,"currency":"USD","amount":-450,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(60,15,'delete','posting',19,'{"id":19,"txn_id":4,"entry_id":null,"opening_of":null,"date":"2026-05-04","account_id":33,"currency":"USD","amount":450,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(61,15,'insert','posting',26,NULL);
INSERT INTO "change" VALUES(62,15,'insert','posting',27,NULL);
INSERT INTO "change" VALUES(63,15,'update','txn',4,'{"id":4,"account_id":42,"currency":"USD","date":"2026-05-04","amount":-450,"description":"FERN CAFE","vendor":"Fern Cafe","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(64,15,'insert','vendor',1,NULL);
INSERT INTO "change" VALUES(65,15,'delete','posting',20,'{"id":20,"txn_id":5,"entry_id":null,"opening_of":null,"date":"2026-05-05","account_id":42,"currency":"USD","amount":-2500,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(66,15,'delete','posting',21,'{"id":21,"txn_id":5,"entry_id":null,"opening_of":null,"date":"2026-05-05","account_id":33,"currency":"USD","amount":2500,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(67,15,'insert','posting',28,NULL);
INSERT INTO "change" VALUES(68,15,'insert','posting',29,NULL);
INSERT INTO "change" VALUES(69,15,'update','txn',5,'{"id":5,"account_id":42,"currency":"USD","date":"2026-05-05","amount":-2500,"description":"CLOUDLOFT.COM","vendor":"Cloud Loft","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(70,15,'update','payment',1,'{"id":1,"customer_id":1,"amount":100000,"currency":"USD","method":null,"reference":null,"received_on":"2026-05-08","txn_id":null,"void_reason":null}');
INSERT INTO "change" VALUES(71,15,'delete','posting',12,'{"id":12,"txn_id":2,"entry_id":null,"opening_of":null,"date":"2026-05-09","account_id":41,"currency":"USD","amount":100000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(72,15,'delete','posting',13,'{"id":13,"txn_id":2,"entry_id":null,"opening_of":null,"date":"2026-05-09","account_id":33,"currency":"USD","amount":-100000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(73,15,'insert','posting',30,NULL);
INSERT INTO "change" VALUES(74,15,'insert','posting',31,NULL);
INSERT INTO "change" VALUES(75,15,'update','txn',2,'{"id":2,"account_id":41,"currency":"USD","date":"2026-05-09","amount":100000,"description":"LARK STUDIO","vendor":"Lark Studio","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(76,15,'delete','posting',14,'{"id":14,"txn_id":3,"entry_id":null,"opening_of":null,"date":"2026-05-20","account_id":41,"currency":"USD","amount":-4000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(77,15,'delete','posting',15,'{"id":15,"txn_id":3,"entry_id":null,"opening_of":null,"date":"2026-05-20","account_id":33,"currency":"USD","amount":4000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(78,15,'insert','posting',32,NULL);
INSERT INTO "change" VALUES(79,15,'insert','posting',33,NULL);
INSERT INTO "change" VALUES(80,15,'update','txn',3,'{"id":3,"account_id":41,"currency":"USD","date":"2026-05-20","amount":-4000,"description":"VISA 4421 PAYMENT","vendor":"Visa","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(81,15,'delete','posting',22,'{"id":22,"txn_id":6,"entry_id":null,"opening_of":null,"date":"2026-05-21","account_id":42,"currency":"USD","amount":4000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(82,15,'delete','posting',23,'{"id":23,"txn_id":6,"entry_id":null,"opening_of":null,"date":"2026-05-21","account_id":33,"currency":"USD","amount":-4000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(83,15,'insert','posting',34,NULL);
INSERT INTO "change" VALUES(84,15,'insert','posting',35,NULL);
INSERT INTO "change" VALUES(85,15,'update','txn',6,'{"id":6,"account_id":42,"currency":"USD","date":"2026-05-21","amount":4000,"description":"PAYMENT THANK YOU","vendor":"Payment Thank You","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
INSERT INTO "change" VALUES(86,15,'update','txn',6,'{"id":6,"account_id":42,"currency":"USD","date":"2026-05-21","amount":4000,"description":"PAYMENT THANK YOU","vendor":"Payment Thank You","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"transfer","category_id":41,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":"Paired transfer","pair_id":null,"no_payment":0,"revision":1}');
INSERT INTO "change" VALUES(87,15,'update','txn',3,'{"id":3,"account_id":41,"currency":"USD","date":"2026-05-20","amount":-4000,"description":"VISA 4421 PAYMENT","vendor":"Visa","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"transfer","category_id":42,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":"Paired transfer","pair_id":null,"no_payment":0,"revision":1}');
INSERT INTO "change" VALUES(88,16,'delete','posting',10,'{"id":10,"txn_id":1,"entry_id":null,"opening_of":null,"date":"2026-05-02","account_id":41,"currency":"USD","amount":-100000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(89,16,'delete','posting',11,'{"id":11,"txn_id":1,"entry_id":null,"opening_of":null,"date":"2026-05-02","account_id":33,"currency":"USD","amount":100000,"basis":null,"other_id":null,"note":null}');
INSERT INTO "change" VALUES(90,16,'insert','posting',36,NULL);
INSERT INTO "change" VALUES(91,16,'insert','posting',37,NULL);
INSERT INTO "change" VALUES(92,16,'insert','posting',38,NULL);
INSERT INTO "change" VALUES(93,16,'update','txn',1,'{"id":1,"account_id":41,"currency":"USD","date":"2026-05-02","amount":-100000,"description":"MEADOW LOAN","vendor":"Meadow Loan","bank_id":null,"memo":null,"check_number":null,"cardholder":null,"status":"unreviewed","category_id":null,"elsewhere":null,"split":0,"spent":0,"cadence":null,"note":null,"coded_by":null,"pair_id":null,"no_payment":0,"revision":0}');
CREATE TABLE company (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, address TEXT, tax_id TEXT, payment_instructions TEXT,
  footer_note TEXT, country TEXT, currency TEXT, currencies TEXT, tax_label TEXT, tax_rate_bp INTEGER,
  tax_registered INTEGER, tax_id_label TEXT, number_format TEXT, logo TEXT
) STRICT;
INSERT INTO "company" VALUES(1,'Birch Works',NULL,NULL,NULL,NULL,NULL,'USD',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE customer (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL COLLATE NOCASE UNIQUE, email TEXT, address TEXT,
  tax_id TEXT, terms TEXT NOT NULL, credit_limit INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "customer" VALUES(1,'Lark Studio',NULL,'1 Quay Road',NULL,'net30',0);
CREATE TABLE entry (
  id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, date TEXT NOT NULL, memo TEXT NOT NULL,
  subject TEXT, reverses_id INTEGER REFERENCES entry
) STRICT;
INSERT INTO "entry" VALUES(1,'invoice','2026-05-01','Invoice INV-0001 to Lark Studio','INV-0001',NULL);
INSERT INTO "entry" VALUES(2,'payment','2026-05-08','Payment from Lark Studio','P-0001',NULL);
INSERT INTO "entry" VALUES(3,'application','2026-05-08','P-0001 applied to INV-0001 to Lark Studio','P-0001',NULL);
CREATE TABLE invoice (
  id INTEGER PRIMARY KEY AUTOINCREMENT, customer_id INTEGER NOT NULL REFERENCES customer,
  state TEXT NOT NULL CHECK (state IN ('draft', 'issued', 'void')), currency TEXT NOT NULL, lines TEXT NOT NULL,
  subtotal INTEGER NOT NULL, tax_total INTEGER NOT NULL, due_in_days INTEGER NOT NULL, subject TEXT, notes TEXT,
  sequence INTEGER, number TEXT UNIQUE, issued_on TEXT, due_on TEXT, parties TEXT, voided_on TEXT, void_reason TEXT
) STRICT;
INSERT INTO "invoice" VALUES(1,1,'issued','USD','[{"description":"Design","qty":1,"rate":300000,"tax_rate_bp":0,"amount":300000,"tax":0}]',300000,0,30,NULL,NULL,1,'INV-0001','2026-05-01','2026-05-31','{"seller":{"id":1,"name":"Birch Works","address":null,"tax_id":null,"payment_instructions":null,"footer_note":null,"country":null,"currency":"USD","currencies":null,"tax_label":null,"tax_rate_bp":null,"tax_registered":null,"tax_id_label":null,"number_format":null,"logo":null},"buyer":{"id":1,"name":"Lark Studio","email":null,"address":"1 Quay Road","tax_id":null,"terms":"net30","credit_limit":0}}',NULL,NULL);
CREATE TABLE listing (
  id INTEGER PRIMARY KEY AUTOINCREMENT, statement_id INTEGER NOT NULL REFERENCES statement,
  txn_id INTEGER NOT NULL REFERENCES txn, row_index INTEGER NOT NULL,
  date TEXT NOT NULL, description TEXT NOT NULL, place TEXT, line INTEGER
) STRICT;
INSERT INTO "listing" VALUES(1,1,1,1,'2026-05-02','MEADOW LOAN',NULL,NULL);
INSERT INTO "listing" VALUES(2,1,2,2,'2026-05-09','LARK STUDIO',NULL,NULL);
INSERT INTO "listing" VALUES(3,1,3,3,'2026-05-20','VISA 4421 PAYMENT',NULL,NULL);
INSERT INTO "listing" VALUES(4,2,4,1,'2026-05-04','FERN CAFE',NULL,NULL);
INSERT INTO "listing" VALUES(5,2,5,2,'2026-05-05','CLOUDLOFT.COM',NULL,NULL);
INSERT INTO "listing" VALUES(6,2,6,3,'2026-05-21','PAYMENT THANK YOU',NULL,NULL);
CREATE TABLE opening (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, date TEXT NOT NULL, amount INTEGER NOT NULL, UNIQUE (account_id, currency)
) STRICT;
INSERT INTO "opening" VALUES(1,34,'USD','2026-05-01',-500000);
CREATE TABLE payment (
  id INTEGER PRIMARY KEY AUTOINCREMENT, customer_id INTEGER NOT NULL REFERENCES customer,
  amount INTEGER NOT NULL, currency TEXT NOT NULL, method TEXT, reference TEXT, received_on TEXT NOT NULL,
  txn_id INTEGER REFERENCES txn, void_reason TEXT
) STRICT;
INSERT INTO "payment" VALUES(1,1,100000,'USD',NULL,NULL,'2026-05-08',2,NULL);
CREATE TABLE period_close (id INTEGER PRIMARY KEY AUTOINCREMENT, through TEXT NOT NULL, reason TEXT NOT NULL) STRICT;
INSERT INTO "period_close" VALUES(1,'2026-04-30','Before these books');
CREATE TABLE posting (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  txn_id INTEGER REFERENCES txn, entry_id INTEGER REFERENCES entry, opening_of INTEGER,
  date TEXT NOT NULL, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, amount INTEGER NOT NULL,
  basis TEXT CHECK (basis IN ('cash', 'accrual')), other_id INTEGER REFERENCES account, note TEXT,
  CHECK ((txn_id IS NOT NULL) + (entry_id IS NOT NULL) + (opening_of IS NOT NULL) = 1)
) STRICT;
INSERT INTO "posting" VALUES(1,NULL,1,NULL,'2026-05-01',31,'USD',300000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(2,NULL,1,NULL,'2026-05-01',25,'USD',-300000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(3,NULL,2,NULL,'2026-05-08',32,'USD',100000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(4,NULL,2,NULL,'2026-05-08',36,'USD',-100000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(5,NULL,2,NULL,'2026-05-08',25,'USD',-100000,'cash',NULL,NULL);
INSERT INTO "posting" VALUES(6,NULL,3,NULL,'2026-05-08',36,'USD',100000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(7,NULL,3,NULL,'2026-05-08',31,'USD',-100000,'accrual',NULL,NULL);
INSERT INTO "posting" VALUES(8,NULL,NULL,34,'2026-05-01',34,'USD',-500000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(9,NULL,NULL,34,'2026-05-01',39,'USD',500000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(16,NULL,NULL,41,'2026-05-01',41,'USD',200000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(17,NULL,NULL,41,'2026-05-01',39,'USD',-200000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(24,NULL,NULL,42,'2026-05-01',42,'USD',-4000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(25,NULL,NULL,42,'2026-05-01',39,'USD',4000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(26,4,NULL,NULL,'2026-05-04',42,'USD',-450,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(27,4,NULL,NULL,'2026-05-04',7,'USD',450,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(28,5,NULL,NULL,'2026-05-05',42,'USD',-2500,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(29,5,NULL,NULL,'2026-05-05',15,'USD',2500,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(30,2,NULL,NULL,'2026-05-09',41,'USD',100000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(31,2,NULL,NULL,'2026-05-09',32,'USD',-100000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(32,3,NULL,NULL,'2026-05-20',41,'USD',-4000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(33,3,NULL,NULL,'2026-05-20',30,'USD',4000,NULL,42,NULL);
INSERT INTO "posting" VALUES(34,6,NULL,NULL,'2026-05-21',42,'USD',4000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(35,6,NULL,NULL,'2026-05-21',30,'USD',-4000,NULL,41,NULL);
INSERT INTO "posting" VALUES(36,1,NULL,NULL,'2026-05-02',41,'USD',-100000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(37,1,NULL,NULL,'2026-05-02',34,'USD',82000,NULL,NULL,NULL);
INSERT INTO "posting" VALUES(38,1,NULL,NULL,'2026-05-02',23,'USD',18000,NULL,NULL,NULL);
CREATE TABLE proposal (id INTEGER PRIMARY KEY AUTOINCREMENT, filled_in_turn TEXT, applied_by INTEGER) STRICT;
INSERT INTO "proposal" VALUES(1,NULL,15);
CREATE TABLE proposal_line (
  proposal_id INTEGER NOT NULL REFERENCES proposal, txn_id INTEGER NOT NULL, revision INTEGER NOT NULL,
  category_id INTEGER, elsewhere TEXT, source TEXT, always INTEGER NOT NULL, recurring INTEGER,
  PRIMARY KEY (proposal_id, txn_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "proposal_line" VALUES(1,1,0,NULL,NULL,NULL,0,NULL);
INSERT INTO "proposal_line" VALUES(1,2,0,32,NULL,'Matches payment P-0001',0,NULL);
INSERT INTO "proposal_line" VALUES(1,3,0,42,NULL,'Paired transfer',0,NULL);
INSERT INTO "proposal_line" VALUES(1,4,0,7,NULL,'Your rule: Cafes',0,NULL);
INSERT INTO "proposal_line" VALUES(1,5,0,15,NULL,'Chosen by you',1,NULL);
INSERT INTO "proposal_line" VALUES(1,6,0,41,NULL,'Paired transfer',0,NULL);
CREATE TABLE receipt (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, hash TEXT NOT NULL UNIQUE, date TEXT NOT NULL,
  total INTEGER NOT NULL, currency TEXT NOT NULL, vendor TEXT, lines TEXT NOT NULL, note TEXT, original TEXT,
  txn_id INTEGER UNIQUE REFERENCES txn
) STRICT;
INSERT INTO "receipt" VALUES(1,'Fern Cafe','0e96b2fcf5e60d1d720650d8fe6cb026149a88256fbf7c99f1bc456a3c77267a','2026-05-04',450,'USD','Fern Cafe','[]',NULL,'0e96b2fcf5e60d1d720650d8fe6cb026149a88256fbf7c99f1bc456a3c77267a.txt',4);
CREATE TABLE rule (
  id INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT NOT NULL COLLATE NOCASE,
  category_id INTEGER NOT NULL REFERENCES account, match TEXT, vendor TEXT, from_date TEXT, to_date TEXT,
  currency TEXT, ended TEXT
) STRICT;
INSERT INTO "rule" VALUES(1,'Cafes',7,'cafe',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE setting (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, value TEXT NOT NULL) STRICT;
INSERT INTO "setting" VALUES(1,'chart','business');
CREATE TABLE statement (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  name TEXT NOT NULL, label TEXT, hash TEXT NOT NULL, fingerprint TEXT NOT NULL,
  period_start TEXT NOT NULL, period_end TEXT NOT NULL, opening INTEGER, closing INTEGER,
  reconciled INTEGER NOT NULL, original TEXT, reading TEXT
) STRICT;
INSERT INTO "statement" VALUES(1,41,'Checking 1100, to 2026-05-31','Checking 1100','1d09a38b81be8c906d88dae7002bd134f93e846518d7f84b326bf84caec815c2','1d09a38b81be8c906d88dae7002bd134f93e846518d7f84b326bf84caec815c2','2026-05-01','2026-05-31',200000,196000,1,'96d74bf1d713c279062910a74e1af3bb919ea2f2e14fa83420fc59e05431ed2c.txt',NULL);
INSERT INTO "statement" VALUES(2,42,'Visa 4421, to 2026-05-31','Visa 4421','8bc5a7a5d720fe9474938c9e6b3098418b6f31e8b8946618510fd8968f7a67d8','8bc5a7a5d720fe9474938c9e6b3098418b6f31e8b8946618510fd8968f7a67d8','2026-05-01','2026-05-31',-4000,-2950,1,'8effbd305f1cbd2be4157ac68d80708c64076ec1d65bd339754ddf574d3691a0.txt',NULL);
CREATE TABLE subscription (
  id INTEGER PRIMARY KEY AUTOINCREMENT, vendor TEXT NOT NULL COLLATE NOCASE, currency TEXT NOT NULL,
  cadence TEXT NOT NULL, amount INTEGER NOT NULL, start TEXT, tolerance_bp INTEGER NOT NULL,
  ended_on TEXT, end_reason TEXT
) STRICT;
INSERT INTO "subscription" VALUES(1,'Cloud Loft','USD','monthly',2500,NULL,1000,NULL,NULL);
CREATE TABLE txn (
  id INTEGER PRIMARY KEY AUTOINCREMENT, account_id INTEGER NOT NULL REFERENCES account,
  currency TEXT NOT NULL, date TEXT NOT NULL, amount INTEGER NOT NULL, description TEXT NOT NULL,
  vendor TEXT NOT NULL COLLATE NOCASE, bank_id TEXT, memo TEXT, check_number TEXT, cardholder TEXT,
  status TEXT NOT NULL DEFAULT 'unreviewed', category_id INTEGER REFERENCES account, elsewhere TEXT,
  split INTEGER NOT NULL DEFAULT 0, spent INTEGER NOT NULL DEFAULT 0, cadence TEXT, note TEXT, coded_by TEXT,
  pair_id INTEGER REFERENCES txn, no_payment INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO "txn" VALUES(1,41,'USD','2026-05-02',-100000,'MEADOW LOAN','Meadow Loan',NULL,NULL,NULL,NULL,'transfer',NULL,NULL,1,18000,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(2,41,'USD','2026-05-09',100000,'LARK STUDIO','Lark Studio',NULL,NULL,NULL,NULL,'income',32,NULL,0,0,NULL,NULL,'Matches payment P-0001',NULL,0,1);
INSERT INTO "txn" VALUES(3,41,'USD','2026-05-20',-4000,'VISA 4421 PAYMENT','Visa',NULL,NULL,NULL,NULL,'transfer',42,NULL,0,0,NULL,NULL,'Paired transfer',6,0,1);
INSERT INTO "txn" VALUES(4,42,'USD','2026-05-04',-450,'FERN CAFE','Fern Cafe',NULL,NULL,NULL,NULL,'purchase',7,NULL,0,450,NULL,NULL,'Your rule: Cafes',NULL,0,1);
INSERT INTO "txn" VALUES(5,42,'USD','2026-05-05',-2500,'CLOUDLOFT.COM','Cloud Loft',NULL,NULL,NULL,NULL,'recurring',15,NULL,0,2500,NULL,NULL,'Chosen by you',NULL,0,1);
INSERT INTO "txn" VALUES(6,42,'USD','2026-05-21',4000,'PAYMENT THANK YOU','Payment Thank You',NULL,NULL,NULL,NULL,'transfer',41,NULL,0,0,NULL,NULL,'Paired transfer',3,0,1);
CREATE TABLE vendor (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL COLLATE NOCASE UNIQUE,
  category_id INTEGER REFERENCES account, elsewhere TEXT
) STRICT;
INSERT INTO "vendor" VALUES(1,'Cloud Loft',15,NULL);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('setting',1);
INSERT INTO "sqlite_sequence" VALUES('account',42);
INSERT INTO "sqlite_sequence" VALUES('audit',16);
INSERT INTO "sqlite_sequence" VALUES('company',1);
INSERT INTO "sqlite_sequence" VALUES('customer',1);
INSERT INTO "sqlite_sequence" VALUES('invoice',1);
INSERT INTO "sqlite_sequence" VALUES('entry',3);
INSERT INTO "sqlite_sequence" VALUES('posting',38);
INSERT INTO "sqlite_sequence" VALUES('payment',1);
INSERT INTO "sqlite_sequence" VALUES('application',1);
INSERT INTO "sqlite_sequence" VALUES('opening',1);
INSERT INTO "sqlite_sequence" VALUES('period_close',1);
INSERT INTO "sqlite_sequence" VALUES('statement',2);
INSERT INTO "sqlite_sequence" VALUES('txn',6);
INSERT INTO "sqlite_sequence" VALUES('listing',6);
INSERT INTO "sqlite_sequence" VALUES('rule',1);
INSERT INTO "sqlite_sequence" VALUES('alias',1);
INSERT INTO "sqlite_sequence" VALUES('subscription',1);
INSERT INTO "sqlite_sequence" VALUES('receipt',1);
INSERT INTO "sqlite_sequence" VALUES('proposal',1);
INSERT INTO "sqlite_sequence" VALUES('vendor',1);
COMMIT;
PRAGMA user_version = 1;

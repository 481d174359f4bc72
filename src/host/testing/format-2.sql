-- The conversations' database as format 2 stored it. Every later version must open it whole, so it never changes.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE answers (
     space TEXT NOT NULL,
     account TEXT NOT NULL COLLATE NOCASE,
     question TEXT NOT NULL,
     answer TEXT NOT NULL,
     PRIMARY KEY (space, account, question)
   ) STRICT;
INSERT INTO "answers" VALUES('Acme','Visa 4421','date-order','dmy');
CREATE TABLE attachments (
     id TEXT PRIMARY KEY,
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     record TEXT NOT NULL,
     reading TEXT
   ) STRICT;
INSERT INTO "attachments" VALUES('f852c308-4e73-4ed9-b823-bf86ad7d38d1','kept','{"card":{"id":"f852c308-4e73-4ed9-b823-bf86ad7d38d1","name":"card.csv","size":325,"sent":true,"state":"ready","pages":0,"questions":[],"statements":[{"account":"Visa 4421","kind":"card","currency":"USD","periodStart":"2026-01-01","periodEnd":"2026-01-28","opening":0,"closing":-3414,"check":"reconciled","moneyIn":0,"moneyOut":-3414,"reference":"card.csv","decimals":2,"rowCount":3,"needsConfirming":false}]},"options":{"dateOrder":"dmy","answers":{}},"confirmed":[]}','{"statements":[{"account":"Visa 4421","kind":"card","currency":"USD","periodStart":"2026-01-01","periodEnd":"2026-01-28","opening":0,"closing":-3414,"check":"reconciled","rows":[{"date":"2026-01-01","amount":-1007,"description":"LANTERN CAFE"},{"date":"2026-01-02","amount":-1138,"description":"QUILL PAPER"},{"date":"2026-01-03","amount":-1269,"description":"HARBOUR FUEL"}]}],"questions":[],"text":"Statement read by hostel. Money out is negative.\nAccount: Visa 4421\nKind: card\nCurrency: USD\nPeriod start: 2026-01-01\nPeriod end: 2026-01-28\nOpening balance: 0.00\nClosing balance: -34.14\n2026-01-01\tLANTERN CAFE\t-10.07\n2026-01-02\tQUILL PAPER\t-11.38\n2026-01-03\tHARBOUR FUEL\t-12.69\nRow count: 3\nTotal in: 0.00\nTotal out: -34.14\n","pages":0}');
CREATE TABLE conversations (
     id TEXT PRIMARY KEY,
     details TEXT NOT NULL,
     state TEXT NOT NULL,
     running_pid INTEGER
   ) STRICT;
INSERT INTO "conversations" VALUES('kept','{"id":"kept","title":"import this","space":"Acme","modules":["core","purchases"],"servers":[],"model":"scripted:26b","guide":"auto","thinking":"off","updatedAt":"2026-12-26T03:28:55.636Z"}','{"contextSize":32768,"measured":{"tokens":1760,"characters":6663},"slipped":false,"toldDate":"Saturday 2026-12-26","narrowed":{"purch_propose_review":{"tool":"purch_propose_review","schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}}},"beforeLast":{"entries":5,"messages":5,"changes":["Undone: Imported 3 rows into Visa 4421, 2026-01-01 to 2026-01-28. The balances agree."],"toldDate":"Friday 2026-12-25","narrowed":{"purch_propose_review":{"tool":"purch_propose_review","schema":{"type":"object","properties":{},"required":[],"additionalProperties":false}}}}}',NULL);
CREATE TABLE drafts (
     conversation TEXT PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
     text TEXT NOT NULL
   ) STRICT;
INSERT INTO "drafts" VALUES('kept','half a thought');
CREATE TABLE endpoints (url TEXT PRIMARY KEY) STRICT;
CREATE TABLE entries (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     id INTEGER NOT NULL,
     entry TEXT NOT NULL,
     trace TEXT,
     PRIMARY KEY (conversation, id)
   ) STRICT;
INSERT INTO "entries" VALUES('kept',1,'{"type":"message","turn":"8913911c-706d-448c-bb1b-86baa26e3cff","text":"import this","attachments":["f852c308-4e73-4ed9-b823-bf86ad7d38d1"],"conversation":"kept","id":1}',NULL);
INSERT INTO "entries" VALUES('kept',3,'{"type":"thought","turn":"8913911c-706d-448c-bb1b-86baa26e3cff","text":"It worked.","conversation":"kept","id":3}',NULL);
INSERT INTO "entries" VALUES('kept',4,'{"type":"notice","turn":"8913911c-706d-448c-bb1b-86baa26e3cff","rule":"figures","told":"No result holds $9.99; quote only figures that a result gives.","text":"The answer has a figure that hostel could not find in any record.","conversation":"kept","id":4}',NULL);
INSERT INTO "entries" VALUES('kept',5,'{"type":"turn","turn":"8913911c-706d-448c-bb1b-86baa26e3cff","outcome":"answered","text":"I imported 3 rows, $9.99 in all.","writes":[{"tool":"purch_import_statement","status":"done"}],"warnings":[{"kind":"unbacked-figure","text":"$9.99 is in no result, file or message of yours, so do not rely on it."}],"receipt":[{"call":2,"status":"done","text":"Imported 3 rows into Visa 4421, 2026-01-01 to 2026-01-28. The balances agree."}],"offers":[],"usage":{"hops":2,"read":2943,"written":20,"ms":265},"conversation":"kept","id":5}',NULL);
INSERT INTO "entries" VALUES('kept',2,'{"type":"call","turn":"8913911c-706d-448c-bb1b-86baa26e3cff","tool":"purch_import_statement","title":"Import a statement","server":"books","write":true,"arguments":{"text":"@card.csv"},"status":"done","conversation":"kept","id":2,"result":"{\"source\":\"SRC-0001\",\"name\":\"card.csv\",\"hash\":\"0c36145a16b8\",\"account_id\":\"ACC-0041\",\"account\":\"Visa 4421\",\"account_new\":true,\"currency\":\"USD\",\"reconciled\":true,\"check\":\"reconciled\",\"rows_in\":3,\"rows_skipped\":0,\"skipped\":[],\"transactions\":[{\"id\":\"T-0001\",\"row_index\":1,\"date\":\"2026-01-01\",\"amount\":-1007,\"description\":\"LANTERN CAFE\"},{\"id\":\"T-0002\",\"row_index\":2,\"date\":\"2026-01-02\",\"amount\":-1138,\"description\":\"QUILL PAPER\"}],\"spend\":\"$34.14\",\"money_in\":\"$0.00\",\"note\":\"Imported 3 rows. The balances agree. Categories can be proposed on request.\"}","summary":"Imported 3 rows into Visa 4421, 2026-01-01 to 2026-01-28. The balances agree.","undo":"done","ms":57}','{"key":"cJeSO_e8vEXQZ9CMEF3JqfgTvlUqCk5q0MDi5YgAaMk","files":["card.csv"],"hop":1,"undo":{"tool":"core_undo","arguments":{"id":"A-0001"}}}');
INSERT INTO "entries" VALUES('kept',6,'{"type":"message","turn":"e76c7eb6-f8dc-4fcb-9b57-f13515098e19","text":"what is this?","attachments":["f852c308-4e73-4ed9-b823-bf86ad7d38d1"],"retries":1,"conversation":"kept","id":6}',NULL);
INSERT INTO "entries" VALUES('kept',7,'{"type":"notice","turn":"e76c7eb6-f8dc-4fcb-9b57-f13515098e19","rule":"tried-again","told":"This takes the place of the last message, but what was already written still stands, so do not write it again.","text":"The earlier try stays above, and so does what it wrote. You are asked before that is done again.","conversation":"kept","id":7}',NULL);
INSERT INTO "entries" VALUES('kept',8,'{"type":"turn","turn":"e76c7eb6-f8dc-4fcb-9b57-f13515098e19","outcome":"answered","text":"It is a card statement.","writes":[],"warnings":[],"receipt":[],"offers":[],"usage":{"hops":1,"read":1760,"written":10,"ms":412},"conversation":"kept","id":8}',NULL);
CREATE TABLE grants (
     server TEXT NOT NULL,
     tool TEXT NOT NULL,
     identity TEXT NOT NULL,
     PRIMARY KEY (server, tool)
   ) STRICT;
CREATE TABLE hand_changes (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     summary TEXT NOT NULL
   ) STRICT;
CREATE TABLE messages (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
     position INTEGER NOT NULL,
     message TEXT NOT NULL,
     PRIMARY KEY (conversation, position)
   ) STRICT;
INSERT INTO "messages" VALUES('kept',0,'{"role":"user","content":"[hostel: Today is Friday 2026-12-25.]\nAttached: \"@card.csv\" is a card statement: account Visa 4421, USD, 2026-01-01 to 2026-01-28, 3 rows, money out $34.14, money in $0.00, opening $0.00, closing -$34.14, it adds up.\nimport this"}');
INSERT INTO "messages" VALUES('kept',1,'{"role":"assistant","content":"","calls":[{"name":"purch_import_statement","arguments":{"text":"@card.csv"},"id":"call_1_0"}]}');
INSERT INTO "messages" VALUES('kept',2,'{"role":"tool","id":"call_1_0","name":"purch_import_statement","content":"{\"source\":\"SRC-0001\",\"name\":\"card.csv\",\"hash\":\"0c36145a16b8\",\"account_id\":\"ACC-0041\",\"account\":\"Visa 4421\",\"account_new\":true,\"currency\":\"USD\",\"reconciled\":true,\"check\":\"reconciled\",\"rows_in\":3,\"rows_skipped\":0,\"skipped\":[],\"transactions\":[{\"id\":\"T-0001\",\"row_index\":1,\"date\":\"2026-01-01\",\"amount\":-1007,\"description\":\"LANTERN CAFE\"},{\"id\":\"T-0002\",\"row_index\":2,\"date\":\"2026-01-02\",\"amount\":-1138,\"description\":\"QUILL PAPER\"}],\"spend\":\"$34.14\",\"money_in\":\"$0.00\",\"note\":\"Imported 3 rows. The balances agree. Categories can be proposed on request.\"}"}');
INSERT INTO "messages" VALUES('kept',3,'{"role":"assistant","content":"I imported 3 rows, $9.99 in all."}');
INSERT INTO "messages" VALUES('kept',4,'{"role":"user","content":"[hostel: No result holds $9.99; quote only figures that a result gives.]"}');
INSERT INTO "messages" VALUES('kept',5,'{"role":"user","content":"[hostel: Today is Saturday 2026-12-26.]\n[hostel: Changed by hand since the last message: Undone: Imported 3 rows into Visa 4421, 2026-01-01 to 2026-01-28. The balances agree.]\nAttached: \"@card.csv\" is a card statement: account Visa 4421, USD, 2026-01-01 to 2026-01-28, 3 rows, money out $34.14, money in $0.00, opening $0.00, closing -$34.14, it adds up.\nwhat is this?"}');
INSERT INTO "messages" VALUES('kept',6,'{"role":"user","content":"[hostel: This takes the place of the last message, but what was already written still stands, so do not write it again.]"}');
INSERT INTO "messages" VALUES('kept',7,'{"role":"assistant","content":"It is a card statement."}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
INSERT INTO "settings" VALUES('thinking','"off"');
CREATE INDEX attachments_by_conversation ON attachments (conversation);
COMMIT;
PRAGMA user_version = 2;

CREATE TYPE spot (city text, zip int);
CREATE TABLE t (k int PRIMARY KEY, tiny tinyint, name ascii, id timeuuid, day date, at timestamp, clock time,
  span duration, ip inet, raw blob, tags set<text>, scores map<text, int>, home frozen<spot>, pair tuple<int, text>,
  look vector<float, 2>, price decimal);

UPDATE t SET tiny = -128, day = '2024-02-29', at = '2024-02-29T10:00:00.123+01:00', clock = '23:59:59.5' WHERE k = 1;
UPDATE t SET at = '2024-02-29 10:00 UTC', span = P1Y2DT3H, ip = '::1', raw = 0x, price = 1e3 WHERE k = 1 + 2;
UPDATE t SET tags = {}, scores = {}, home = {zip: 1}, pair = (1), look = [1, 0.5], id = now() WHERE k = (int) ?;
UPDATE t SET at = toTimestamp(now()) - 1d, home = ('Oslo', 1), scores = scores - {'a'} WHERE k = ${id};
INSERT INTO t JSON '{"K": "1", "home": {"zip": 2}, "scores": "{\"a\": 1}", "name": null}';

UPDATE t SET tiny = 128 WHERE k = 1;
--                  ^^^ error[type-mismatch]: outside -128 to 127
UPDATE t SET name = 'Zoë' WHERE k = 1;
--> error[type-mismatch]: outside ASCII
UPDATE t SET id = 5b6962dd-3f90-4c93-8f61-eabfa4a803e2 WHERE k = 1;
--> error[type-mismatch]: version 1
UPDATE t SET tiny = 1 WHERE k = '1';
--                              ^^^ error[type-mismatch]: remove the quotes
UPDATE t SET day = '2023-02-29' WHERE k = 1;
--> error[type-mismatch]: not a date
UPDATE t SET at = '01/02/2024' WHERE k = 1;
--> error[type-mismatch]: not a date and time
UPDATE t SET at = now() WHERE k = 1;
--> error[type-mismatch]: toTimestamp
UPDATE t SET clock = '24:00:00' WHERE k = 1;
--> error[type-mismatch]: time of day
UPDATE t SET span = 5m1h WHERE k = 1;
--> error[type-mismatch]: largest to the smallest
UPDATE t SET ip = '300.1.1.1' WHERE k = 1;
--> error[type-mismatch]: not an address
UPDATE t SET raw = 0xabc WHERE k = 1;
--> error[type-mismatch]: even number
UPDATE t SET price = NaN WHERE k = 1;
--> error[type-mismatch]
UPDATE t SET tags = ['a'] WHERE k = 1;
--> error[type-mismatch]: this is a list
UPDATE t SET tags = tags + {?} WHERE k = 1;
--                          ^ error[type-mismatch]: bind the whole collection
UPDATE t SET scores = {'a': null} WHERE k = 1;
--> error[type-mismatch]: cannot hold null
UPDATE t SET scores = {'a': 'b'} WHERE k = 1;
--                          ^^^ error[type-mismatch]: a value of `scores` is `int`
UPDATE t SET home = {cty: 'x'} WHERE k = 1;
--                   ^^^ error[unknown-column]: did you mean `city`
UPDATE t SET pair = (1, 'a', 2) WHERE k = 1;
--> error[type-mismatch]: 3 elements
UPDATE t SET look = [1, 2, 3] WHERE k = 1;
--> error[type-mismatch]: 3 elements
INSERT INTO t JSON '{"k": 1, "home": {"zip": "x"}}';
--> error[type-mismatch]: home.zip
INSERT INTO t JSON '{"k": 1,}';
--> error[type-mismatch]: malformed
INSERT INTO t JSON '{"tiny": 1}';
--> error[incomplete-key]: `k`

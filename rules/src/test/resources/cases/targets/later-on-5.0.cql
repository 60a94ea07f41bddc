CREATE TABLE stock (shop int, item int, n int, tags set<text>, PRIMARY KEY (shop, item));
SELECT n FROM stock WHERE shop = 1 AND item BETWEEN 1 AND 9;
--                                          ^^^^^^^ error[unsupported-by-target]: Cassandra 5.0 does not have BETWEEN
SELECT n FROM stock WHERE tags NOT CONTAINS 'sale' ALLOW FILTERING;
--> error[unsupported-by-target]: `--target cassandra-later` or `--target dse`
CREATE TABLE prices (item int PRIMARY KEY, cents int CHECK cents > 0 AND cents < 99, label text NOT NULL);
--> error[unsupported-by-target]: CHECK constraints
CREATE TABLE spare LIKE stock;
--> error[unsupported-by-target]: CREATE TABLE ... LIKE
SELECT n FROM spare WHERE shop = 1;
COMMENT ON TABLE stock IS 'what is on the shelves';
--> error[unsupported-by-target]: COMMENT ON
BEGIN TRANSACTION
--> error[unsupported-by-target]: transactions
  LET shelf = (SELECT n FROM stock WHERE shop = 1 AND item = 1);
  IF shelf.n > 0 THEN
    UPDATE stock SET n -= 1 WHERE shop = 1 AND item = 1;
  END IF
COMMIT TRANSACTION;
SELECT m FROM stock;
--> error[unknown-column]
-- Other servers read these, but they are far more often mistakes.
SELECT n FROM stock WHERE shop = 1 OR shop = 2;
--> error[syntax-error]: CQL has no OR
CREATE TABLE notes (id int PRIMARY KEY, desc text);
--> error[syntax-error]: reserved word

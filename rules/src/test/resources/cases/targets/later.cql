-- target: cassandra-later
CREATE TABLE stock (shop int, item int, n int CHECK n >= 0, label text NOT NULL, PRIMARY KEY (shop, item))
  WITH transactional_mode = 'full' AND unheard_of = 1;
CREATE TABLE spare LIKE stock;
SELECT octet_length(label) FROM spare WHERE shop = 1 AND item BETWEEN 1 AND 9;
SELECT m FROM spare;
--     ^ error[unknown-column]
CREATE TABLE shapes (id int PRIMARY KEY, outline polygon);
CREATE TABLE sums (id int PRIMARY KEY, n int DEFAULT 0);
--> warning[syntax-error]: cqlint cannot parse this
SELECT n FROM sums;

-- file: schema/1.0/01_mail.cql
CREATE TABLE mail (box text PRIMARY KEY);
-- file: schema/1.0/02_box.cql
CREATE TABLE box (box text PRIMARY KEY);
-- file: schema/1.1/01_mail.cql
CREATE TABLE mail (box text PRIMARY KEY, id uuid);
-- file: queries.cql
SELECT id FROM mail WHERE box = ?;
SELECT nope FROM mail WHERE box = ?;
--> error[unknown-column]

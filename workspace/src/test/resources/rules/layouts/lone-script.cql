CREATE TABLE laps (id int PRIMARY KEY, millis int);
CREATE TABLE laps (id int PRIMARY KEY, millis int);
--> error[duplicate-definition]
SELECT * FROM teams WHERE id = 1;
--> error[unknown-table]
CREATE TABLE teams (id int PRIMARY KEY);
SELECT * FROM teams WHERE id = 1;
DROP TABLE laps;
SELECT * FROM laps WHERE id = 1;
--> error[unknown-table]

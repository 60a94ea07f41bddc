CREATE TABLE laps (race text, lap int, millis int, PRIMARY KEY (race, lap));
ALTER TABLE laps ADD note text;
CREATE TABLE IF NOT EXISTS laps (race varchar, lap int, millis int, PRIMARY KEY (race, lap));
CREATE TABLE IF NOT EXISTS laps (race text, lap int, millis bigint, PRIMARY KEY (race, lap));
--> warning[conflicting-definition]: its `millis` is `int`, not `bigint`
CREATE TABLE IF NOT EXISTS laps (race text, lap int, millis int, PRIMARY KEY ((race, lap)));
--> warning[conflicting-definition]: its key is `(race, lap)`, not `((race, lap))`
CREATE TABLE IF NOT EXISTS laps (race text, lap int, PRIMARY KEY (race, lap));
--> warning[conflicting-definition]: it also has `millis`
CREATE TYPE place (city text);
CREATE TYPE IF NOT EXISTS place (city text, zip text);
--> warning[conflicting-definition]: it has no `zip`

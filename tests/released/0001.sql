-- An index as format 0001 wrote it. Never edit this; add a file for each new revision.
PRAGMA application_id = 1464419416;
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE edits (
	letters TEXT NOT NULL, 
	target TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (letters, target, spelling)
)
 WITHOUT ROWID

;
INSERT INTO "edits" VALUES('cot','stopwords','cot','add');
INSERT INTO "edits" VALUES('dog','words','dog','remove');
INSERT INTO "edits" VALUES('qat','words','qat','add');
CREATE TABLE masked_keys (
	mask TEXT NOT NULL, 
	letters TEXT NOT NULL, 
	PRIMARY KEY (mask, letters)
)
 WITHOUT ROWID

;
INSERT INTO "masked_keys" VALUES('_at','cat');
INSERT INTO "masked_keys" VALUES('_at','qat');
INSERT INTO "masked_keys" VALUES('_og','cog');
INSERT INTO "masked_keys" VALUES('_og','dog');
INSERT INTO "masked_keys" VALUES('c_t','cat');
INSERT INTO "masked_keys" VALUES('c_t','cot');
INSERT INTO "masked_keys" VALUES('co_','cog');
INSERT INTO "masked_keys" VALUES('co_','cot');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('language','en');
INSERT INTO "settings" VALUES('default_stopwords','no');
INSERT INTO "settings" VALUES('alphabet','acdefgoqt');
CREATE TABLE sorted_keys (
	signature INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	letters TEXT NOT NULL, 
	PRIMARY KEY (signature, "key", letters)
)
 WITHOUT ROWID

;
INSERT INTO "sorted_keys" VALUES(1821066133504,'acef','cafe');
INSERT INTO "sorted_keys" VALUES(565286415630336,'cgo','cog');
INSERT INTO "sorted_keys" VALUES(565423854583808,'dgo','dog');
INSERT INTO "sorted_keys" VALUES(18014570308173824,'act','cat');
INSERT INTO "sorted_keys" VALUES(18577485901856768,'cot','cot');
INSERT INTO "sorted_keys" VALUES(20266232682905600,'aqt','qat');
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "sources" VALUES(1,'stdin');
CREATE TABLE stopwords (
	letters TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	PRIMARY KEY (letters, spelling, origin)
)
 WITHOUT ROWID

;
INSERT INTO "stopwords" VALUES('cot','cot','own');
CREATE TABLE words (
	letters TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	length INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	frequency FLOAT NOT NULL, 
	tier INTEGER NOT NULL, 
	source_id INTEGER, 
	ending TEXT GENERATED ALWAYS AS (substr(letters, -2)) VIRTUAL, 
	PRIMARY KEY (letters, spelling), 
	FOREIGN KEY(source_id) REFERENCES sources (id)
)
 WITHOUT ROWID

;
INSERT INTO "words" VALUES('cafe','café',4,'word',3.0,0,1);
INSERT INTO "words" VALUES('cat','cat',3,'word',3.0,0,1);
INSERT INTO "words" VALUES('cog','cog',3,'word',3.0,0,1);
INSERT INTO "words" VALUES('cot','cot',3,'word',3.0,2,1);
INSERT INTO "words" VALUES('dog','dog',3,'word',3.0,2,1);
INSERT INTO "words" VALUES('qat','qat',3,'word',3.0,0,NULL);
CREATE INDEX words_by_length ON words (length);
CREATE INDEX words_by_ending ON words (ending);
COMMIT;

-- Format 0001 with two lists and every kind of edit, less the default stopwords that hide nothing. Never edit this.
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
INSERT INTO "edits" VALUES('paris','words','paris','add');
INSERT INTO "edits" VALUES('qat','words','qat','add');
INSERT INTO "edits" VALUES('viii','stopwords','viii','remove');
INSERT INTO "edits" VALUES('will','words','will','remove');
CREATE TABLE masked_keys (
	mask TEXT NOT NULL, 
	letters TEXT NOT NULL, 
	PRIMARY KEY (mask, letters)
)
 WITHOUT ROWID

;
INSERT INTO "masked_keys" VALUES('_at','cat');
INSERT INTO "masked_keys" VALUES('_at','qat');
INSERT INTO "masked_keys" VALUES('_uck','duck');
INSERT INTO "masked_keys" VALUES('_uck','fuck');
INSERT INTO "masked_keys" VALUES('c_t','cat');
INSERT INTO "masked_keys" VALUES('c_t','cot');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('language','en');
INSERT INTO "settings" VALUES('default_stopwords','yes');
INSERT INTO "settings" VALUES('alphabet','acdefghiklmopqrstuvwxyz');
CREATE TABLE sorted_keys (
	signature INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	letters TEXT NOT NULL, 
	PRIMARY KEY (signature, "key", letters)
)
 WITHOUT ROWID

;
INSERT INTO "sorted_keys" VALUES(565423854583808,'dgo','dog');
INSERT INTO "sorted_keys" VALUES(14645529241714688,'aiprs','paris');
INSERT INTO "sorted_keys" VALUES(18014570308173824,'act','cat');
INSERT INTO "sorted_keys" VALUES(18019346311806976,'eht','the');
INSERT INTO "sorted_keys" VALUES(18577485901856768,'cot','cot');
INSERT INTO "sorted_keys" VALUES(20266232682905600,'aqt','qat');
INSERT INTO "sorted_keys" VALUES(36064393707913216,'cdku','duck');
INSERT INTO "sorted_keys" VALUES(36065218341634048,'cfku','fuck');
INSERT INTO "sorted_keys" VALUES(36170084263133184,'emu','emu');
INSERT INTO "sorted_keys" VALUES(72066390130954240,'iiiv','viii');
INSERT INTO "sorted_keys" VALUES(144194352913088512,'illw','will');
INSERT INTO "sorted_keys" VALUES(360296766282661888,'ivx','xiv');
INSERT INTO "sorted_keys" VALUES(1801439886113243136,'avyyzzz','zyzzyva');
CREATE TABLE sources (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "sources" VALUES(1,'/home/me/big.txt');
INSERT INTO "sources" VALUES(2,'/home/me/scored.csv');
CREATE TABLE stopwords (
	letters TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	PRIMARY KEY (letters, spelling, origin)
)
 WITHOUT ROWID

;
INSERT INTO "stopwords" VALUES('cat','cat','file');
INSERT INTO "stopwords" VALUES('cot','cot','own');
INSERT INTO "stopwords" VALUES('xiv','xiv','default');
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
INSERT INTO "words" VALUES('cat','cat',3,'word',4.78,2,1);
INSERT INTO "words" VALUES('cot','cot',3,'word',3.21,2,1);
INSERT INTO "words" VALUES('dog','dog',3,'word',5.1,2,1);
INSERT INTO "words" VALUES('duck','duck',4,'word',4.21,0,1);
INSERT INTO "words" VALUES('emu','emu',3,'word',7.49892659082673951331e+00,0,2);
INSERT INTO "words" VALUES('fuck','fuck',4,'word',5.39,0,1);
INSERT INTO "words" VALUES('paris','Paris',5,'name',4.82,0,1);
INSERT INTO "words" VALUES('qat','qat',3,'word',1.86,0,NULL);
INSERT INTO "words" VALUES('the','the',3,'word',7.73,0,1);
INSERT INTO "words" VALUES('viii','viii',4,'word',3.72,0,1);
INSERT INTO "words" VALUES('will','Will',4,'name',6.45,2,1);
INSERT INTO "words" VALUES('will','will',4,'word',6.45,2,1);
INSERT INTO "words" VALUES('xiv','xiv',3,'word',3.39,2,1);
INSERT INTO "words" VALUES('zyzzyva','zyzzyva',7,'word',7.79997829270220233155e+00,0,2);
CREATE INDEX words_by_length ON words (length);
CREATE INDEX words_by_ending ON words (ending);
COMMIT;

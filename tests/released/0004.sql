-- An index as format 0004 wrote it. Never edit this; add a file for each new revision.
PRAGMA application_id = 1464419416;
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE checksums (
	part TEXT NOT NULL, 
	checksum INTEGER NOT NULL, 
	PRIMARY KEY (part)
)
 WITHOUT ROWID

;
INSERT INTO "checksums" VALUES('definitions',0);
INSERT INTO "checksums" VALUES('edits',7880463282);
INSERT INTO "checksums" VALUES('list_words',14732079707);
INSERT INTO "checksums" VALUES('lists',1920756859);
INSERT INTO "checksums" VALUES('places',147113822743);
INSERT INTO "checksums" VALUES('settings',10201242188);
INSERT INTO "checksums" VALUES('sources',1450156075);
INSERT INTO "checksums" VALUES('sqlite_master',41912038740);
INSERT INTO "checksums" VALUES('stopwords',289223865);
INSERT INTO "checksums" VALUES('words',7736424223);
CREATE TABLE definitions (
	letters TEXT NOT NULL, 
	list_id INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	spelling TEXT NOT NULL, 
	part TEXT, 
	text TEXT NOT NULL, 
	PRIMARY KEY (letters, list_id, place)
)
 WITHOUT ROWID

;
CREATE TABLE edits (
	letters TEXT NOT NULL, 
	target TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	action TEXT NOT NULL, 
	PRIMARY KEY (letters, target, spelling)
)
 WITHOUT ROWID

;
INSERT INTO "edits" VALUES('cog','rude','cog','add');
INSERT INTO "edits" VALUES('cot','stopwords','cot','add');
INSERT INTO "edits" VALUES('dog','words','dog','remove');
INSERT INTO "edits" VALUES('qat','words','qat','add');
CREATE TABLE list_words (
	list_id INTEGER NOT NULL, 
	letters TEXT NOT NULL, 
	spelling TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	frequency FLOAT NOT NULL, 
	score FLOAT, 
	source_id INTEGER NOT NULL, 
	PRIMARY KEY (list_id, letters, spelling)
)
 WITHOUT ROWID

;
INSERT INTO "list_words" VALUES(1,'cafe','café','word',3.75,NULL,1);
INSERT INTO "list_words" VALUES(1,'cat','cat','word',4.78,NULL,1);
INSERT INTO "list_words" VALUES(1,'cog','cog','word',3.01,NULL,1);
INSERT INTO "list_words" VALUES(1,'cot','cot','word',3.21,NULL,1);
INSERT INTO "list_words" VALUES(1,'dog','dog','word',5.1,NULL,1);
CREATE TABLE lists (
	id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	named INTEGER NOT NULL, 
	scored INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "lists" VALUES(1,'stdin',0,0,5);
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
CREATE TABLE places (
	place INTEGER NOT NULL, 
	PRIMARY KEY (place)
);
INSERT INTO "places" VALUES(1);
INSERT INTO "places" VALUES(2);
INSERT INTO "places" VALUES(3);
INSERT INTO "places" VALUES(4);
INSERT INTO "places" VALUES(5);
INSERT INTO "places" VALUES(6);
INSERT INTO "places" VALUES(7);
INSERT INTO "places" VALUES(8);
INSERT INTO "places" VALUES(9);
INSERT INTO "places" VALUES(10);
INSERT INTO "places" VALUES(11);
INSERT INTO "places" VALUES(12);
INSERT INTO "places" VALUES(13);
INSERT INTO "places" VALUES(14);
INSERT INTO "places" VALUES(15);
INSERT INTO "places" VALUES(16);
INSERT INTO "places" VALUES(17);
INSERT INTO "places" VALUES(18);
INSERT INTO "places" VALUES(19);
INSERT INTO "places" VALUES(20);
INSERT INTO "places" VALUES(21);
INSERT INTO "places" VALUES(22);
INSERT INTO "places" VALUES(23);
INSERT INTO "places" VALUES(24);
INSERT INTO "places" VALUES(25);
INSERT INTO "places" VALUES(26);
INSERT INTO "places" VALUES(27);
INSERT INTO "places" VALUES(28);
INSERT INTO "places" VALUES(29);
INSERT INTO "places" VALUES(30);
INSERT INTO "places" VALUES(31);
INSERT INTO "places" VALUES(32);
INSERT INTO "places" VALUES(33);
INSERT INTO "places" VALUES(34);
INSERT INTO "places" VALUES(35);
INSERT INTO "places" VALUES(36);
INSERT INTO "places" VALUES(37);
INSERT INTO "places" VALUES(38);
INSERT INTO "places" VALUES(39);
INSERT INTO "places" VALUES(40);
INSERT INTO "places" VALUES(41);
INSERT INTO "places" VALUES(42);
INSERT INTO "places" VALUES(43);
INSERT INTO "places" VALUES(44);
INSERT INTO "places" VALUES(45);
INSERT INTO "places" VALUES(46);
INSERT INTO "places" VALUES(47);
INSERT INTO "places" VALUES(48);
INSERT INTO "places" VALUES(49);
INSERT INTO "places" VALUES(50);
INSERT INTO "places" VALUES(51);
INSERT INTO "places" VALUES(52);
INSERT INTO "places" VALUES(53);
INSERT INTO "places" VALUES(54);
INSERT INTO "places" VALUES(55);
INSERT INTO "places" VALUES(56);
INSERT INTO "places" VALUES(57);
INSERT INTO "places" VALUES(58);
INSERT INTO "places" VALUES(59);
INSERT INTO "places" VALUES(60);
INSERT INTO "places" VALUES(61);
INSERT INTO "places" VALUES(62);
INSERT INTO "places" VALUES(63);
INSERT INTO "places" VALUES(64);
INSERT INTO "places" VALUES(65);
INSERT INTO "places" VALUES(66);
INSERT INTO "places" VALUES(67);
INSERT INTO "places" VALUES(68);
INSERT INTO "places" VALUES(69);
INSERT INTO "places" VALUES(70);
INSERT INTO "places" VALUES(71);
INSERT INTO "places" VALUES(72);
INSERT INTO "places" VALUES(73);
INSERT INTO "places" VALUES(74);
INSERT INTO "places" VALUES(75);
INSERT INTO "places" VALUES(76);
INSERT INTO "places" VALUES(77);
INSERT INTO "places" VALUES(78);
INSERT INTO "places" VALUES(79);
INSERT INTO "places" VALUES(80);
INSERT INTO "places" VALUES(81);
INSERT INTO "places" VALUES(82);
INSERT INTO "places" VALUES(83);
INSERT INTO "places" VALUES(84);
INSERT INTO "places" VALUES(85);
INSERT INTO "places" VALUES(86);
INSERT INTO "places" VALUES(87);
INSERT INTO "places" VALUES(88);
INSERT INTO "places" VALUES(89);
INSERT INTO "places" VALUES(90);
INSERT INTO "places" VALUES(91);
INSERT INTO "places" VALUES(92);
INSERT INTO "places" VALUES(93);
INSERT INTO "places" VALUES(94);
INSERT INTO "places" VALUES(95);
INSERT INTO "places" VALUES(96);
INSERT INTO "places" VALUES(97);
INSERT INTO "places" VALUES(98);
INSERT INTO "places" VALUES(99);
INSERT INTO "places" VALUES(100);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('language','en');
INSERT INTO "settings" VALUES('default_stopwords','no');
INSERT INTO "settings" VALUES('alphabet','acdefgoqt');
INSERT INTO "settings" VALUES('marks','1025245206');
INSERT INTO "settings" VALUES('credit','Word frequencies are from wordfreq, by Robyn Speer, under CC BY-SA 4.0.');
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
	name TEXT NOT NULL, list_id INTEGER, 
	PRIMARY KEY (id)
);
INSERT INTO "sources" VALUES(1,'stdin',1);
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
	ending TEXT GENERATED ALWAYS AS (substr(letters, -2)) VIRTUAL, rude INTEGER DEFAULT '0' NOT NULL, own INTEGER DEFAULT '0' NOT NULL, age INTEGER, country TEXT, 
	PRIMARY KEY (letters, spelling), 
	FOREIGN KEY(source_id) REFERENCES sources (id)
)
 WITHOUT ROWID

;
INSERT INTO "words" VALUES('cafe','café',4,'word',3.75,0,1,0,0,6,NULL);
INSERT INTO "words" VALUES('cat','cat',3,'word',4.78,0,1,0,0,6,NULL);
INSERT INTO "words" VALUES('cog','cog',3,'word',3.01,0,1,2,0,11,NULL);
INSERT INTO "words" VALUES('cot','cot',3,'word',3.21,2,1,0,0,6,NULL);
INSERT INTO "words" VALUES('dog','dog',3,'word',5.1,2,1,0,0,6,NULL);
INSERT INTO "words" VALUES('qat','qat',3,'word',3.0,0,NULL,0,1,NULL,NULL);
CREATE VIEW neighbours AS 
        SELECT own.letters, other.spelling AS neighbour, other.frequency, other.rude = 2 AS rude
        FROM words own
        CROSS JOIN places ON place <= own.length
        CROSS JOIN masked_keys m ON m.mask = substr(own.letters, 1, place - 1) || '_' || substr(own.letters, place + 1)
        CROSS JOIN words other ON other.letters = m.letters
        WHERE own.spelling = (SELECT min(spelling) FROM words WHERE letters = own.letters AND tier = 0)
            AND other.letters != own.letters AND other.tier = 0;
CREATE VIEW anagrams AS 
        SELECT own.letters, other.spelling AS anagram, other.frequency, other.rude = 2 AS rude
        FROM words own
        CROSS JOIN sorted_keys k ON k.signature = (
            SELECT sum(DISTINCT 1 << (unicode(substr(own.letters, place, 1)) % 31)) << 31 | coalesce(sum(DISTINCT
                CASE WHEN instr(own.letters, substr(own.letters, place, 1)) < place
                THEN 1 << (unicode(substr(own.letters, place, 1)) % 31) END), 0)
            FROM places WHERE place <= own.length
        ) AND k.letters = own.letters
        CROSS JOIN sorted_keys same ON same.signature = k.signature AND same.key = k.key
        CROSS JOIN words other ON other.letters = same.letters
        WHERE own.spelling = (SELECT min(spelling) FROM words WHERE letters = own.letters AND tier = 0)
            AND other.letters != own.letters AND other.tier = 0;
CREATE INDEX words_by_ending ON words (ending);
CREATE INDEX words_by_length ON words (length);
CREATE VIEW playable_words AS
    SELECT spelling AS word, letters, length, frequency, rude = 2 AS rude, age FROM words WHERE tier = 0;
COMMIT;

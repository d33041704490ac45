CREATE TABLE tasks (
  job TEXT NOT NULL, task TEXT NOT NULL, version INTEGER NOT NULL, answer TEXT NOT NULL,
  PRIMARY KEY (job, task));
INSERT INTO tasks VALUES ('solve 3b499707a663ed518fb3099807596f6d7e56d9b65c16610ea250aaa395ef9f34', '["left", "2"]', 1, 'false');

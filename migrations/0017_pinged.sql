-- A JSON array of the users whom a post pinged. An edit must name them again, or they lose their highlight.
ALTER TABLE posts ADD COLUMN pinged TEXT NOT NULL DEFAULT '[]';

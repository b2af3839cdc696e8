-- Each is a language's tag: that of the user's Discord, unless it is English, and that of `/settings language`.
ALTER TABLE users ADD COLUMN seen_language TEXT;
ALTER TABLE users ADD COLUMN chosen_language TEXT;

ALTER TABLE "entries" ALTER COLUMN "step" DROP EXPRESSION;--> statement-breakpoint
DROP FUNCTION commit_entry;

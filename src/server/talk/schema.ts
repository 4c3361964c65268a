export interface TalkTables {}

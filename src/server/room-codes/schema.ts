export interface RoomCodeTables {}

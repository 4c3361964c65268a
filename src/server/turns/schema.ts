export interface DeviceTables {}

export default {
  roomCode: '房間代碼',
  entry: {
    phone: {
      title: '加入遊戲桌',
      hint: '請輸入電視或朋友畫面上的五個英文字母。',
      go: '加入',
      other: '把這個螢幕當成電視',
    },
    tv: {
      title: '在這個螢幕上顯示遊戲桌',
      hint: '請輸入任一位玩家手機 QR 碼旁的五個英文字母。',
      go: '顯示遊戲桌',
      other: '改用這台裝置來玩',
    },
    letters: '字母',
    erase: '刪除',
    stray: '代碼裡不會有「{{letter}}」，只會用到 A、E、I、O、U、Y 以外的英文字母。',
  },
  invite: {
    typeAt: '請到 <address/> 輸入',
    showOnTv: '在電視上顯示',
    onTheTv: '用電視的瀏覽器開啟 <address/> 並輸入房間代碼。',
    byCasting: '也可以在這裡開啟大螢幕，再投放或接線到電視。畫面不會顯示任何人的手牌。',
    open: '開啟大螢幕',
  },
  join: { scan: '掃描加入', orType: '或前往 <address/> 輸入', at: '到 <address/> 加入' },
  lobby: {
    expected: '還沒到',
    expecting: '正在等 {{names, list}}。',
    latecomers: '等候入座：{{names, list}}',
  },
  band: {
    waitingFor: '正在等',
    played: '剛剛行動',
    paused: '已暫停',
    next: '下一局：{{title}}',
    pickNext: '請在手機上選擇下一局。',
    away: '暫離',
    standIn: '電腦代打',
    others: { away: '暫離：{{names, list}}', standIn: '電腦正在替 {{names, list}} 代打' },
  },
  tools: { title: '螢幕', offer: '點一下或按確認鍵，開啟全螢幕和音效', fullScreen: '全螢幕' },
  problems: {
    'bad-code': '房間代碼是五個英文字母。',
    'no-such-code': '沒有遊戲桌使用這個代碼。請檢查字母；代碼也可能已過期，請再問一次。',
    'too-many-guesses': '輸入錯誤的次數太多了。請稍候（最多十分鐘），或改用 QR 碼或連結。',
  },
};

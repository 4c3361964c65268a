export default {
  roomCode: '房间码',
  entry: {
    phone: {
      title: '加入游戏桌',
      hint: '请输入电视或朋友屏幕上的五个英文字母。',
      go: '加入',
      other: '把这块屏幕当作电视',
    },
    tv: {
      title: '在这块屏幕上显示游戏桌',
      hint: '请输入任意一位玩家手机上二维码旁的五个英文字母。',
      go: '显示游戏桌',
      other: '改用这台设备来玩',
    },
    letters: '字母',
    erase: '删除',
    stray: '房间码里不会有“{{letter}}”，只会用到 A、E、I、O、U、Y 以外的英文字母。',
  },
  invite: {
    typeAt: '请到 <address/> 输入',
    showOnTv: '在电视上显示',
    onTheTv: '用电视的浏览器打开 <address/> 并输入房间码。',
    byCasting: '也可以在这里打开大屏幕，再投屏或连线到电视。画面不会显示任何人的手牌。',
    open: '打开大屏幕',
  },
  join: { scan: '扫码加入', orType: '或前往 <address/> 输入', at: '到 <address/> 加入' },
  lobby: {
    expected: '还没到',
    expecting: '正在等 {{names, list}}。',
    latecomers: '等候入座：{{names, list}}',
  },
  band: {
    waitingFor: '正在等',
    played: '刚刚行动',
    paused: '已暂停',
    next: '下一局：{{title}}',
    pickNext: '请在手机上选择下一局。',
    away: '暂离',
    standIn: '电脑托管',
    others: { away: '暂离：{{names, list}}', standIn: '电脑正在替 {{names, list}} 托管' },
  },
  tools: { title: '屏幕', offer: '点一下或按确认键，开启全屏和音效', fullScreen: '全屏' },
  problems: {
    'bad-code': '房间码是五个英文字母。',
    'no-such-code': '没有游戏桌使用这个房间码。请检查字母；它也可能已过期，请再问一次。',
    'too-many-guesses': '输错的次数太多了。请稍候（最多十分钟），或改用二维码或链接。',
  },
};
